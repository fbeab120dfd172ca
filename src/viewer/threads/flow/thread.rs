//! The flow thread: it computes the flow for the newest target, and again whenever the order changes.

use std::cell::Cell;
use std::time::Duration;

use crossbeam_channel::{Receiver, Select, select};

use super::driver::{Attempt, FlowDriver};
use super::held_source::OpenSource;
use super::quality::Quality;
use super::range_analysis::RangeAnalyser;
use crate::analysis::tracking::corners::PlayPosition;
use crate::engine::{Backend, Processor};
use crate::error::Result;
use crate::source::SourceInfo;
use crate::viewer::threads::messages::{Event, Truth};
use crate::viewer::threads::orders::{FlowOrder, FlowTarget, FlowUpdate};
use crate::viewer::threads::reporter::Reporter;
use crate::viewer::threads::slot::Slot;

/// A paused frame is solved at the best quality once it has stayed this long, so that scrubbing stays quick.
const REST_BEFORE_REFINING: Duration = Duration::from_millis(200);

pub(crate) struct FlowChannels {
    /// The source's description comes once, before its first target.
    pub opened: Receiver<SourceInfo>,
    pub targets: Receiver<FlowTarget>,
    pub orders: Receiver<FlowOrder>,
    pub updates: Slot<FlowUpdate>,
    /// The serial number of each target that the flow thread is done with.
    pub receipts: Slot<u64>,
    pub reporter: Reporter,
}

impl FlowChannels {
    fn has_news(&self) -> bool {
        self.news().try_ready().is_ok()
    }

    fn news(&self) -> Select<'_> {
        let mut news = Select::new();
        news.recv(&self.targets);
        news.recv(&self.orders);
        news
    }
}

pub(crate) fn run(
    backend: Backend,
    order: FlowOrder,
    open: &OpenSource,
    truth: Option<Truth>,
    channels: &FlowChannels,
) {
    let pool = rayon::ThreadPoolBuilder::new().start_handler(|_| lower_priority()).build();
    let outcome = pool.expect("the system starts a thread").install(|| {
        let processor = Processor::new(backend)?;
        channels.reporter.report(Event::Computing(processor.backend(), processor.description()));
        let Ok(info) = channels.opened.recv() else { return Ok(()) };
        let timing = order.request.config.measure.timing;
        serve(FlowDriver::new(processor, (info, timing), open, truth)?, order, open, channels);
        Ok(())
    });
    outcome.unwrap_or_else(|error| channels.reporter.report(Event::EngineFailed(error)));
}

/// Lowers this thread's priority, so that decoding and drawing come first on busy cores.
fn lower_priority() {
    // SAFETY: `nice` takes no pointers. On Linux it acts on the calling thread alone.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(5);
    }
}

fn serve(driver: FlowDriver, mut order: FlowOrder, open: &OpenSource, channels: &FlowChannels) {
    let Ok(mut target) = channels.targets.recv() else { return };
    let mut thread = FlowThread {
        driver,
        pinned_driver: None,
        open,
        refusal: None,
        range_analyser: None,
        refined: None,
        channels,
    };
    loop {
        order = channels.orders.try_recv().unwrap_or(order);
        target = channels.targets.try_recv().unwrap_or(target);
        // If the pairings differ, a target for the new order, or an order for the new target, is on its way.
        if target.pairing == order.demand().pairing {
            thread.deliver(&target, &order);
            if thread.range_analysis(&order) {
                thread.deliver(&target, &order);
            }
            thread.refine(&target, &order);
        }
        let received = select! {
            recv(channels.targets) -> next => next.map(|next| target = next),
            recv(channels.orders) -> next => next.map(|next| order = next),
        };
        if received.is_err() {
            return;
        }
    }
}

struct FlowThread<'a> {
    driver: FlowDriver,
    /// The driver for the pinned settings, while there are any. It has its own averages and tracks.
    pinned_driver: Option<FlowDriver>,
    open: &'a OpenSource,
    /// Why there is no flow, as the owner was last told.
    refusal: Option<String>,
    range_analyser: Option<RangeAnalyser>,
    /// The paused frame that is solved at the best quality.
    refined: Option<PlayPosition>,
    channels: &'a FlowChannels,
}

impl FlowThread<'_> {
    /// Works on the order's range analysis until there is news. Returns whether it has just ended.
    fn range_analysis(&mut self, order: &FlowOrder) -> bool {
        let (Some(range_analysis), reporter) =
            (&order.request.range_analysis, &self.channels.reporter)
        else {
            return false;
        };
        let range_analyser = RangeAnalyser::resume(
            self.range_analyser.take(),
            range_analysis,
            &self.driver.analysis,
            order.request.statistic().is_some(),
        );
        let range_analyser = self.range_analyser.insert(range_analyser);
        if range_analyser.is_done() || self.channels.has_news() {
            return false;
        }
        let outcome = range_analyser.run(
            &mut self.driver,
            || self.channels.has_news(),
            |done_frames, history| {
                reporter.offer(Event::AnalysingRange(done_frames, Box::new(history.clone())));
            },
        );
        if let Err(error) = outcome {
            reporter.report(Event::Warned(format!(
                "The analysis has stopped: {}.",
                error.with_flags()
            )));
        }
        if range_analyser.is_done() {
            reporter.report(Event::RangeAnalysed(range_analysis.serial));
        }
        range_analyser.is_done()
    }

    /// Adds the flow under the pinned settings to a measured target.
    fn with_pinned(
        &mut self,
        attempt: Attempt,
        target: &FlowTarget,
        order: &FlowOrder,
    ) -> Result<Attempt> {
        let Some(order) = order.for_pinned() else {
            self.pinned_driver = None;
            return Ok(attempt);
        };
        let Attempt::Measured(mut motion) = attempt else { return Ok(attempt) };
        let driver = match &mut self.pinned_driver {
            Some(driver) => driver,
            absent => absent.insert(self.driver.another(self.open)?),
        };
        match driver.measure(target, &order, None, |_| !self.channels.has_news())? {
            Attempt::Measured(pinned) => motion.pinned = Some(pinned),
            Attempt::NoPair => {}
            Attempt::Interrupted => return Ok(Attempt::Interrupted),
        }
        Ok(Attempt::Measured(motion))
    }

    /// Solves a paused frame again at the best quality, unless something else is asked for soon.
    fn refine(&mut self, target: &FlowTarget, order: &FlowOrder) {
        if self.refined.is_none()
            && may_refine(target, order)
            && self.channels.news().ready_timeout(REST_BEFORE_REFINING).is_err()
        {
            self.refined = Some(target.place);
            self.deliver(target, order);
            (self.channels.reporter.wake)();
        }
    }

    fn deliver(&mut self, target: &FlowTarget, order: &FlowOrder) {
        self.refined.take_if(|place| *place != target.place || !may_refine(target, order));
        let quality =
            self.refined.map(|_| Quality::BEST).or(self.driver.playing_quality(&order.request));
        let FlowChannels { updates, receipts, reporter, .. } = self.channels;
        let has_prepared = Cell::new(false);
        let attempt = self.driver.measure(target, order, quality, |frames_left| {
            has_prepared.set(reporter.offer(Event::Preparing(frames_left)) || has_prepared.get());
            !self.channels.has_news()
        });
        let attempt = attempt.and_then(|attempt| self.with_pinned(attempt, target, order));
        if has_prepared.get() {
            reporter.report(Event::Preparing(0));
        }
        let analysis = &mut self.driver.analysis;
        for warning in analysis.warnings() {
            reporter
                .report(Event::Computing(analysis.backend(), analysis.processor().description()));
            reporter.report(Event::Warned(warning.with_flags()));
        }
        if let Some(inferences) = analysis.take_inferences() {
            reporter.report(Event::Inferred(format!(
                "Timing taken care of: {}.",
                inferences.0.join("; ")
            )));
        }
        let (motion, refusal) = match attempt {
            Ok(Attempt::Interrupted) => return,
            Ok(Attempt::Measured(motion)) => (Some(*motion), None),
            Ok(Attempt::NoPair) => (None, None),
            Err(error) => (None, Some(format!("No flow: {}.", error.with_flags()))),
        };
        if refusal != self.refusal {
            self.refusal.clone_from(&refusal);
            reporter.report(Event::Refusal(refusal));
        }
        updates.put(FlowUpdate { place: target.place, motion });
        receipts.put(target.serial);
        if target.awaited {
            (reporter.wake)();
        }
    }
}

/// Whether Auto may take a better quality for a target than it plays at. A measurement needs one throughout.
fn may_refine(target: &FlowTarget, FlowOrder { request, .. }: &FlowOrder) -> bool {
    target.interval_s.is_none() && request.adapt_quality && !request.is_measuring()
}
