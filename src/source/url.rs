//! A stream's address. Only its scheme and its host are ever shown, since a password, a stream's key
//! or a token can stand in any other part.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Shorter words of a secret are too common to give anything away, and are not concealed.
const MIN_SECRET_LETTERS: usize = 4;

static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"[A-Za-z][A-Za-z0-9+]+://[^\s'"]*"#).expect("it is valid"));

/// Text of the form `scheme://user@host/rest`.
#[derive(Clone, PartialEq)]
pub(crate) struct Url {
    scheme: String,
    /// The user's name and password with their `@`, or an empty text.
    user: String,
    /// The host, with its port.
    host: String,
    rest: String,
}

impl Url {
    /// Parses an address. A single letter is a drive on Windows, and no scheme.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, after) = text.split_once("://")?;
        let is_scheme = scheme.len() > 1
            && scheme.starts_with(|first: char| first.is_ascii_alphabetic())
            && scheme.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+');
        let authority_end = |from: usize| {
            after[from..].find(['/', '?', '#']).map_or(after.len(), |length| from + length)
        };
        let host_start = |end: usize| after[..end].rfind('@').map_or(0, |at| at + 1);
        // People paste passwords with an unescaped slash, so what first seems to be the host may not be one.
        let mut end = authority_end(0);
        while !is_host(&after[host_start(end)..end])
            && let Some(at) = after[end..].find('@')
        {
            end = authority_end(end + at);
        }
        let [user, host, rest] =
            [&after[..host_start(end)], &after[host_start(end)..end], &after[end..]]
                .map(String::from);
        is_scheme.then(|| Self { scheme: scheme.to_ascii_lowercase(), user, host, rest })
    }

    /// A message without the secrets of any address that an argument holds, such as `--flag=rtsp://...`.
    pub fn conceal_argument(message: String, argument: &str) -> String {
        let address = ADDRESS.find(argument).map(|found| &argument[found.start()..]);
        match address.zip(address.and_then(Self::parse)) {
            Some((address, url)) => url.conceal(&message.replace(address, &url.to_string())),
            None => message,
        }
    }

    pub fn scheme(&self) -> &str {
        &self.scheme
    }

    /// The whole address with its secrets, on one line.
    pub fn for_ffmpeg(&self) -> String {
        let Self { scheme, user, host, rest } = self;
        let user = user.replace('/', "%2F").replace('?', "%3F").replace('#', "%23");
        format!("{scheme}://{user}{host}{rest}").replace('\n', "%0A").replace('\r', "%0D")
    }

    /// A number that tells addresses apart, and stays the same when the password changes.
    pub fn checksum(&self) -> u32 {
        let Self { scheme, user, host, rest } = self;
        let user = user.split_once(':').map_or(user.clone(), |(name, _)| format!("{name}:***@"));
        crc32fast::hash(format!("{scheme}://{user}{host}{rest}").as_bytes())
    }

    /// The text, which may quote this address, parts of it, or others that it has led to, without
    /// their secrets.
    pub fn conceal(&self, text: &str) -> String {
        let shown = self.to_string();
        let is_own = |found: &str| found == shown || self.hides_host();
        let short = |found: &regex_lite::Captures| {
            Self::parse(&found[0])
                .filter(|_| !is_own(&found[0]))
                .map_or(shown.clone(), |url| url.to_string())
        };
        let text = text.replace(&self.for_ffmpeg(), &shown);
        let text = ADDRESS.replace_all(&text, short).into_owned();
        let host = if self.hides_host() { &self.host } else { "" };
        let words = [&self.user, host, &self.rest]
            .into_iter()
            .flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
        let secrets: Vec<_> = words.filter(|word| word.len() >= MIN_SECRET_LETTERS).collect();
        let pieces = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
        pieces
            .map(|piece| {
                let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
                if secrets.contains(&word) && !shown.contains(word) {
                    piece.replacen(word, "***", 1)
                } else {
                    piece.into()
                }
            })
            .collect()
    }

    /// Whether to hide the host too: in `rtsp://me:12/34@camera`, `me:12` may be a name and a password.
    fn hides_host(&self) -> bool {
        self.rest.contains('@') && (self.host.contains(':') || !self.user.is_empty())
            || !is_host(&self.host)
    }
}

fn is_host(text: &str) -> bool {
    let after_name = text.rsplit_once(']').map_or(text, |(_, after)| after);
    after_name.split_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_ok())
}

impl fmt::Display for Url {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.hides_host(), self.rest.len()) {
            (true, _) => write!(out, "{}://...", self.scheme),
            (_, 0 | 1) => write!(out, "{}://{}", self.scheme, self.host),
            _ => write!(out, "{}://{}/...", self.scheme, self.host),
        }
    }
}

impl fmt::Debug for Url {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_secret_is_shown_whatever_it_holds_and_no_path_is_an_address() {
        let mut random = fastrand::Rng::with_seed(17);
        for _ in 0..3000 {
            let text: String = (0..random.u8(..8))
                .map(|_| {
                    random
                        .choice(["word", "7771", ":", "@", "%2F", "/", "?", "#", "'", " "])
                        .unwrap()
                })
                .collect();
            for address in
                [format!("RTSP://name:{text}@camera:554/live"), format!("rtsp://camera/{text}")]
            {
                let url = Url::parse(&address).unwrap();
                let shown = format!(
                    "{url:?} {}",
                    url.conceal(&format!("cannot open '{}' ({text})", url.for_ffmpeg()))
                );
                assert!(
                    !["name", "word", "7771", "live"].iter().any(|secret| shown
                        .split(|it: char| !it.is_alphanumeric())
                        .any(|word| word == *secret)),
                    "{address}: {shown}"
                );
            }
            for start in ["", "C://", "./rtsp://", "-i://", "concat:a://", "subfile,x://"] {
                assert!(Url::parse(&format!("{start}{}", text.replace(":/", ""))).is_none());
            }
        }
    }

    #[test]
    fn a_password_with_a_slash_reaches_its_host() {
        let url = Url::parse("rtsp://me:a/b#c@camera:554/live?key=1").unwrap();
        assert_eq!(
            (&*url.to_string(), &*url.for_ffmpeg()),
            ("rtsp://camera:554/...", "rtsp://me:a%2Fb%23c@camera:554/live?key=1")
        );
    }

    #[test]
    fn the_checksum_is_that_under_which_settings_are_stored() {
        assert_eq!(
            Url::parse("rtsp://me:pw@camera/live").unwrap().checksum(),
            crc32fast::hash(b"rtsp://me:***@camera/live")
        );
    }
}
