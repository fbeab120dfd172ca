//! Downloads a whole buffer to the host.

use std::sync::{Mutex, MutexGuard, OnceLock};

use super::driver::Driver;
use super::memory::lock;
use crate::error::Result;

/// A buffer with its GPU, and the timer around the launches that write it.
pub(super) type CopySource<'a, D> = (&'a D, &'a <D as Driver>::Buffer, &'a <D as Driver>::Timer);

/// A buffer's copy on the host, in memory that is allocated when it is first needed.
pub(super) struct HostCopy<D: Driver> {
    len_bytes: usize,
    transfer: Mutex<Transfer<D>>,
    arrived: OnceLock<D::Download>,
}

struct Transfer<D: Driver> {
    /// The download's memory, until the values have arrived in it.
    host: Option<D::Download>,
    has_started: bool,
}

impl<D: Driver> HostCopy<D> {
    pub fn new(len_bytes: usize) -> Self {
        Self {
            len_bytes,
            transfer: Mutex::new(Transfer { host: None, has_started: false }),
            arrived: OnceLock::new(),
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.arrived.get().is_some()
    }

    /// Starts the copy, unless it has been started.
    pub fn prefetch(&self, from: CopySource<'_, D>) -> Result<()> {
        self.start(from).map(drop)
    }

    fn start(
        &self,
        (driver, buffer, timer): CopySource<'_, D>,
    ) -> Result<MutexGuard<'_, Transfer<D>>> {
        let mut transfer = lock(&self.transfer);
        if !transfer.has_started {
            let host = match &mut transfer.host {
                Some(host) => host,
                absent => absent.insert(driver.new_download(self.len_bytes)?),
            };
            driver.start_download(buffer, timer, host)?;
            transfer.has_started = true;
        }
        Ok(transfer)
    }

    pub fn read(&self, from: CopySource<'_, D>) -> Result<&[u8]> {
        let mut transfer = self.start(from)?;
        transfer.host.as_mut().map_or(Ok(()), |host| from.0.finish_download(host))?;
        let arrived =
            self.arrived.get_or_init(|| transfer.host.take().expect("a copy was started"));
        Ok(D::downloaded(arrived))
    }

    /// Forgets what has arrived, before the GPU writes the buffer again.
    pub fn recycle(&mut self, driver: &D) -> Result<()> {
        let mut transfer = lock(&self.transfer);
        transfer.host = transfer.host.take().or(self.arrived.take());
        transfer.has_started = false;
        transfer.host.as_mut().map_or(Ok(()), |host| driver.finish_download(host))
    }
}
