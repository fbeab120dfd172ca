//! Without a source, the viewer tries one camera after another, and then shows the demo.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::source::{self, CameraInfo, SourceSpec};
use crate::viewer::ui::player::Player;

/// A camera that has given no frame for this long yields to the next.
const TIMEOUT: Duration = Duration::from_secs(4);

pub(crate) struct CameraSearch {
    /// The cameras that remain. The first is being tried.
    waiting: VecDeque<CameraInfo>,
    tried_since: Instant,
    /// What was wrong with each camera so far.
    failures: Vec<String>,
}

pub(super) enum SearchStep {
    /// Look again after this long, at the latest.
    Wait(Duration),
    Open(SourceSpec),
    /// The open source stays, with this notice.
    End(Option<String>),
}

impl CameraSearch {
    pub fn among(cameras: &[CameraInfo]) -> Self {
        let (waiting, unfit): (VecDeque<_>, _) = source::in_order_of_choice(cameras)
            .into_iter()
            .cloned()
            .partition(|it| it.problem.is_none());
        let failures = unfit
            .into_iter()
            .filter_map(|camera| Some(format!("{}: {}", camera.name, camera.problem?)))
            .collect();
        Self { waiting, tried_since: Instant::now(), failures }
    }

    pub fn source(&self) -> SourceSpec {
        self.waiting.front().map_or(SourceSpec::Demo, |camera| camera.spec.clone())
    }

    /// Decides the search's next step. `player` must have the search's [source](Self::source).
    pub(super) fn step(&mut self, player: &Player) -> SearchStep {
        let Some(CameraInfo { name, spec, .. }) =
            self.waiting.front().filter(|_| player.info.is_none())
        else {
            return SearchStep::End(self.notice());
        };
        if source::awaits_consent() {
            self.tried_since = Instant::now();
        }
        let failure = match (&player.failure, TIMEOUT.checked_sub(self.tried_since.elapsed())) {
            (None, Some(left)) => return SearchStep::Wait(left),
            (None, None) => format!("it gave no frame within {} s", TIMEOUT.as_secs()),
            // The failure's later lines say that the viewer waits for this camera, and are left out.
            (Some(failure), _) => {
                failure.lines().next().unwrap_or_default().replace(&format!("{spec}: "), "")
            }
        };
        self.failures.push(format!("{name}: {}", failure.trim_end_matches('.')));
        self.waiting.pop_front();
        self.tried_since = Instant::now();
        SearchStep::Open(self.source())
    }

    fn notice(&self) -> Option<String> {
        let tried = self.failures.iter().map(|failure| format!("\n{failure}.")).collect::<String>();
        match (self.waiting.front(), tried.is_empty()) {
            (Some(_), true) => None,
            (Some(camera), false) => Some(format!(
                "This is {}, since the cameras before it do not work.{tried}",
                camera.name
            )),
            (None, true) => Some(
                "No camera was found, so this is the demo. Drop a video here to see its motion."
                    .into(),
            ),
            (None, false) => Some(format!(
                "No camera works, so this is the demo. Choose one at the top left to try it again.{tried}"
            )),
        }
    }
}
