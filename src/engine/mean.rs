//! The mean of the last few fields, or of all, worked out where the fields lie.
//!
//! A GPU keeps running sums. The host does so only once the means are read widely, and until then adds
//! up the terms at the few pixels that are read. Both ways give the same bits.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cpu::mean::{HostSums, LazyMean};
use super::handle::{FieldHandle, MeanRule, Recovery, RunningSums, SavedSums, Term};
use crate::data::memory::check_memory;
use crate::error::Result;

/// A GPU's sums over all fields are saved after this many terms, in case the GPU fails. The frames since then
/// are kept.
const SAVING_TERMS: usize = 16;

pub(crate) struct RunningMean {
    /// The most fields that the mean holds, or `None` for a mean of all fields.
    max_terms: Option<usize>,
    /// The saved sums and the terms since, from which the host could work the mean out.
    saved: Option<Arc<dyn SavedSums>>,
    terms: VecDeque<Term>,
    is_first: bool,
    on_gpu: Option<Box<dyn RunningSums>>,
    on_host: Option<HostSums>,
    is_read_widely: Arc<AtomicBool>,
}

impl RunningMean {
    pub fn new(max_terms: Option<usize>) -> Self {
        Self {
            max_terms,
            saved: None,
            terms: VecDeque::new(),
            is_first: true,
            on_gpu: None,
            on_host: None,
            is_read_widely: Arc::default(),
        }
    }

    /// Adds a field, drops the oldest if there are too many, and gives the mean.
    ///
    /// Each pixel of the mean is the mean velocity of the valid vectors, over the mean duration of all the
    /// terms. A pixel that was never valid keeps the newest vector. The uncertainties are averaged as the
    /// vectors are, and do not shrink with their number, since successive fields may err alike.
    pub fn mix(&mut self, entering: &Term, rule: MeanRule) -> Result<FieldHandle> {
        if std::mem::take(&mut self.is_first) {
            self.start(&entering.field)?;
        }
        let is_full = Some(self.terms.len()) == self.max_terms;
        let leaving = self.terms.pop_front_if(|_| is_full);
        self.terms.push_back(entering.clone());
        if let Some(sums) = self.on_gpu.as_mut().filter(|_| entering.field.on_gpu().is_some()) {
            let mean = sums.mix(entering, leaving.as_ref(), rule);
            return match entering.field.recovery() {
                Some(recovery) => self.with_recovery(mean, recovery, rule),
                None => mean.inspect(|_| self.forget_terms_of_all()),
            };
        }
        // A mean of all fields may have forgotten its earlier terms, which are then only in the GPU's sums.
        let is_only_in_sums =
            self.max_terms.is_none() && self.saved.is_none() && self.terms.len() == 1;
        if let Some(mut sums) = self.on_gpu.take().filter(|_| is_only_in_sums) {
            self.saved = Some(sums.save()?);
        }
        let sums = match &mut self.on_host {
            Some(sums) => {
                return sums
                    .mix(entering, leaving.as_ref(), rule)
                    .inspect(|_| self.forget_terms_of_all());
            }
            None if self.max_terms.is_some() && !self.is_read_widely.load(Ordering::Relaxed) => {
                return Ok(Arc::new(self.lazy(rule)));
            }
            None => self.lazy(rule).sums_before_newest()?,
        };
        self.on_host.insert(sums).mix(entering, None, rule).inspect(|_| self.forget_terms_of_all())
    }

    fn start(&mut self, field: &FieldHandle) -> Result<()> {
        self.on_gpu = match (field.on_gpu().map(|field| field.new_sums()), field.recovery()) {
            (Some(sums), Some(recovery)) => recovery.catch_failure(sums)?,
            (sums, _) => sums.transpose()?,
        };
        let pixel_bytes =
            HostSums::PIXEL_BYTES + self.max_terms.unwrap_or(0) * size_of::<[f32; 3]>();
        match self.on_gpu {
            Some(_) => Ok(()),
            None => check_memory(field.size().pixels() * pixel_bytes, "the average"),
        }
    }

    /// Gives a GPU's mean a CPU fallback.
    fn with_recovery(
        &mut self,
        mean: Result<FieldHandle>,
        recovery: &Recovery,
        rule: MeanRule,
    ) -> Result<FieldHandle> {
        if let (None, Some(newest)) = (self.max_terms, self.terms.back_mut()) {
            // A term never leaves a mean of all fields, so the GPU need not keep it.
            newest.field = recovery.cpu_fallback.clone();
        }
        let mean = recovery.wrap(mean, Arc::new(self.lazy(rule)))?;
        let is_due = self.max_terms.is_none() && self.terms.len() >= SAVING_TERMS;
        if let Some(sums) = self.on_gpu.as_mut().filter(|_| is_due && mean.on_gpu().is_some())
            && let Some(saved) = recovery.catch_failure(sums.save())?
        {
            (self.saved, self.terms) = (Some(saved), VecDeque::new());
        }
        Ok(mean)
    }

    /// Drops the terms of a mean of all fields, which needs only its sums.
    fn forget_terms_of_all(&mut self) {
        if self.max_terms.is_none() {
            (self.saved, self.terms) = (None, VecDeque::new());
        }
    }

    fn lazy(&self, rule: MeanRule) -> LazyMean {
        let terms = self.terms.iter().cloned().collect();
        LazyMean::new(self.saved.clone(), terms, rule, self.is_read_widely.clone())
    }
}
