//! A report as Open Sound Control messages over UDP. Each value's address is its path through the report.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::str::FromStr;

use rosc::{OscBundle, OscMessage, OscPacket, OscTime, OscType};
use serde_json::Value;

use crate::error::{Error, Result};

/// A bundle of this size fits into one packet on any usual network.
const MAX_BUNDLE_BYTES: usize = 1400;
const BUNDLE_HEAD_BYTES: usize = 16;
const AT_ONCE: OscTime = OscTime { seconds: 0, fractional: 1 };

/// Where the messages go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OscAddress(pub SocketAddr);

impl FromStr for OscAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let problem = |cause: &dyn std::fmt::Display| {
            format!("{cause}; give a host and a port, as in 127.0.0.1:9000")
        };
        // Most programs listen on IPv4 alone, which `localhost` does not name first.
        let found = text
            .trim()
            .to_socket_addrs()
            .map_err(|error| problem(&error))?
            .min_by_key(SocketAddr::is_ipv6);
        found
            .filter(|it| it.port() != 0)
            .map(Self)
            .ok_or_else(|| problem(&"that is no address to send to"))
    }
}

/// A UDP socket that sends reports. Sending never blocks, and nothing is received.
pub(crate) struct OscSender {
    #[cfg(feature = "viewer")]
    pub address: OscAddress,
    socket: UdpSocket,
}

impl OscSender {
    pub fn new(address: OscAddress) -> Result<Self> {
        let open = || {
            let socket = match address.0 {
                SocketAddr::V4(_) => UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
                    .and_then(|it| it.set_broadcast(true).map(|()| it))?,
                SocketAddr::V6(_) => UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0))?,
            };
            socket.connect(address.0).and(socket.set_nonblocking(true)).map(|()| socket)
        };
        let socket = open().map_err(|error| {
            Error::Invalid(format!(
                "OSC cannot be sent to {} ({error}); check the address and the network",
                address.0
            ))
        })?;
        Ok(Self {
            #[cfg(feature = "viewer")]
            address,
            socket,
        })
    }

    /// Sends a report, and returns whether all of it went out: false if the system knows that nobody listens.
    pub fn send(&self, report: &Value) -> bool {
        let mut messages = Vec::new();
        flatten("/flowvane".into(), report, &mut messages);
        bundles(messages).iter().filter(|bundle| self.socket.send(bundle).is_err()).count() == 0
    }
}

fn bundles(messages: Vec<OscPacket>) -> Vec<Vec<u8>> {
    let encode = |packet: &OscPacket| rosc::encoder::encode(packet).unwrap_or_default();
    let (mut groups, mut bytes) = (Vec::<Vec<_>>::new(), MAX_BUNDLE_BYTES);
    for message in messages {
        let own_bytes = 4 + encode(&message).len();
        if bytes + own_bytes > MAX_BUNDLE_BYTES {
            groups.push(Vec::new());
            bytes = BUNDLE_HEAD_BYTES;
        }
        bytes += own_bytes;
        groups.last_mut().expect("there is a group").push(message);
    }
    groups
        .into_iter()
        .map(|content| encode(&OscPacket::Bundle(OscBundle { timetag: AT_ONCE, content })))
        .collect()
}

/// Makes messages of a JSON value. A list of numbers is one message, and a null has none. A list of lists
/// gives each row's index first, unless the row has an id, as a track has. A named item goes under its name.
fn flatten(address: String, value: &Value, messages: &mut Vec<OscPacket>) {
    let mut send =
        |args| messages.push(OscPacket::Message(OscMessage { addr: address.clone(), args }));
    match value {
        Value::Null => {}
        Value::Object(entries) => {
            let told = entries.iter().filter(|(key, _)| *key != "name");
            told.for_each(|(key, value)| flatten(format!("{address}/{key}"), value, messages));
        }
        Value::Array(items) if items.iter().all(Value::is_array) => {
            for (at, row) in (0..).zip(items.iter().filter_map(Value::as_array)) {
                let number = (!row[0].is_u64()).then_some(OscType::Int(at));
                send(number.into_iter().chain(row.iter().map(argument)).collect());
            }
        }
        Value::Array(items) => {
            items.iter().for_each(|it| {
                flatten(
                    format!("{address}/{}", plain(it["name"].as_str().unwrap_or_default())),
                    it,
                    messages,
                )
            });
        }
        single => send(vec![argument(single)]),
    }
}

fn argument(value: &Value) -> OscType {
    match (value.as_str(), value.as_u64()) {
        (Some(text), _) => OscType::String(text.replace('µ', "u")),
        (_, Some(count)) => OscType::Int((count % (1 << 31)) as i32),
        _ => OscType::Float(value.as_f64().unwrap_or(0.0) as f32),
    }
}

/// Escapes a name for an OSC address, which allows only ASCII, and neither spaces nor pattern characters.
fn plain(name: &str) -> String {
    let part = |letter: char| match letter {
        ' ' => "_".into(),
        _ if letter.is_ascii_alphanumeric() || "-_.".contains(letter) => letter.to_string(),
        _ => letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    name.chars().map(part).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_value_has_its_address_and_no_bundle_outgrows_a_packet() {
        let report = json!({
            "frame": 7, "u": null, "probes": [{ "name": "Düse 1/*", "v": 0.5 }],
            "grid": { "u": [[1.5, null]] }, "tracks": Vec::from_iter((40..300).map(|id| json!([id, 1.0, 2.0]))),
        });
        let mut messages = Vec::new();
        flatten("/flowvane".into(), &report, &mut messages);
        let message = |addr: &str, args| OscPacket::Message(OscMessage { addr: addr.into(), args });
        let wanted = [
            message("/flowvane/frame", vec![7.into()]),
            message("/flowvane/probes/D%C3%BCse_1%2F%2A/v", vec![0.5_f32.into()]),
            message("/flowvane/grid/u", vec![0.into(), 1.5_f32.into(), 0.0_f32.into()]),
            message("/flowvane/tracks", vec![40.into(), 1.0_f32.into(), 2.0_f32.into()]),
        ];
        assert_eq!((&messages[..4], messages.len()), (&wanted[..], 263));
        assert!(
            bundles(messages).iter().all(|bundle| (20..=MAX_BUNDLE_BYTES).contains(&bundle.len()))
        );
    }
}
