//! A stream's address, whose password is never shown.

use std::fmt;

/// Text of the form `scheme://...`.
#[derive(Clone, PartialEq)]
pub(crate) struct Url(String);

impl Url {
    /// One letter is a drive on Windows, and no scheme.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once("://")?;
        let is_scheme = scheme.len() > 1
            && scheme.starts_with(|first: char| first.is_ascii_alphabetic())
            && scheme.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+');
        is_scheme.then(|| Self(format!("{}://{rest}", scheme.to_ascii_lowercase())))
    }

    /// With its password.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The text, which may quote this address, without the password.
    pub fn conceal(&self, text: &str) -> String {
        let password = || {
            let authority = self.0.split_once("://")?.1.split('/').next()?;
            Some(authority.rsplit_once('@')?.0.split_once(':')?.1)
        };
        password().map_or(text.into(), |password| text.replace(&format!(":{password}@"), ":***@"))
    }
}

impl fmt::Display for Url {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.conceal(&self.0))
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
    fn any_password_is_concealed_and_no_path_is_an_address() {
        let mut random = fastrand::Rng::with_seed(17);
        for _ in 0..2000 {
            let text: String = (0..random.u8(..8))
                .map(|_| random.choice(["a", ":", "@", "%2F", "é"]).unwrap())
                .collect();
            let url = Url::parse(&format!("RTSP://me:{text}@camera:554/a@b")).unwrap();
            assert_eq!(url.to_string(), "rtsp://me:***@camera:554/a@b");
            assert_eq!(url.as_str(), format!("rtsp://me:{text}@camera:554/a@b"));
            for start in ["", "C://", "./rtsp://", "-i://", "concat:a://", "subfile,x://"] {
                assert_eq!(Url::parse(&format!("{start}{text}")), None);
            }
        }
    }
}
