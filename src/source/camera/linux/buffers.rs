//! Streaming through V4L2, in buffers that the driver maps into our memory.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use std::{ptr, slice, thread};

use v4l::v4l_sys as sys;
use v4l::v4l2::{self, vidioc};

use super::node::{Node, Plain};
use crate::source::camera::feed::{Capture, Feed};
use crate::source::camera::problem::Problem;

const BUFFERS: u32 = 4;
const MAPPED: u32 = sys::v4l2_memory_V4L2_MEMORY_MMAP;
/// A driver that signals a frame and has none is asked again after this long.
const FALSE_ALARM_PAUSE: Duration = Duration::from_millis(5);

type Planes = [sys::v4l2_plane; sys::VIDEO_MAX_PLANES as usize];

/// A running V4L2 stream. Closing the node, once the maps are gone, stops it and frees the camera.
pub(super) struct MappedBuffers {
    /// The planes of each buffer.
    maps: Vec<Vec<Map>>,
    node: Node,
    /// The buffer that is being read, and so is out of the driver's hands.
    lent: Option<u32>,
}

impl MappedBuffers {
    pub fn start(node: Node) -> io::Result<Self> {
        let mut type_ = node.buffer_type();
        let mut request =
            sys::v4l2_requestbuffers { count: BUFFERS, type_, memory: MAPPED, ..Plain::blank() };
        // SAFETY: the request's own structure.
        unsafe { node.call(vidioc::VIDIOC_REQBUFS, &mut request) }?;
        let mut buffers = Self { maps: Vec::new(), node, lent: None };
        for index in 0..request.count {
            let (_, planes) = buffers.call(vidioc::VIDIOC_QUERYBUF, index)?;
            let maps = planes.iter().map(|plane| Map::new(&buffers.node, plane));
            buffers.maps.push(maps.collect::<io::Result<_>>()?);
            buffers.call(vidioc::VIDIOC_QBUF, index)?;
        }
        // SAFETY: the request takes a buffer type.
        unsafe { buffers.node.call(vidioc::VIDIOC_STREAMON, &mut type_) }?;
        Ok(buffers)
    }

    /// Queries, queues or dequeues a buffer. One of a single-planar device is given as one plane.
    fn call(
        &self,
        request: vidioc::_IOC_TYPE,
        index: u32,
    ) -> io::Result<(sys::v4l2_buffer, Vec<sys::v4l2_plane>)> {
        let type_ = self.node.buffer_type();
        let mut buffer = sys::v4l2_buffer { index, type_, memory: MAPPED, ..Plain::blank() };
        let mut planes: Planes = [Plain::blank(); _];
        if self.node.is_multiplanar() {
            (buffer.m.planes, buffer.length) = (planes.as_mut_ptr(), planes.len() as u32);
        }
        // SAFETY: all three requests take this structure, and `planes` outlives the call.
        unsafe { self.node.call(request, &mut buffer) }?;
        if self.node.is_multiplanar() {
            return Ok((buffer, planes.into_iter().take(buffer.length as usize).collect()));
        }
        let [mut only, ..] = planes;
        (only.bytesused, only.length) = (buffer.bytesused, buffer.length);
        // SAFETY: any bits are a valid integer.
        only.m.mem_offset = unsafe { buffer.m.offset };
        Ok((buffer, vec![only]))
    }

    fn dequeue(&mut self, timeout: Duration) -> io::Result<Option<Capture<'_>>> {
        if let Some(index) = self.lent.take() {
            self.call(vidioc::VIDIOC_QBUF, index)?;
        }
        let deadline = Instant::now() + timeout;
        let (buffer, planes) = loop {
            let left_ms = deadline.saturating_duration_since(Instant::now()).as_millis();
            let ready = self.node.device.handle().poll(libc::POLLIN, left_ms as i32);
            // Dequeue after a time-out too, as that tells an unplugged camera from a stalled one.
            match self.call(vidioc::VIDIOC_DQBUF, 0) {
                Ok(filled) => break filled,
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                Err(_) if left_ms == 0 || matches!(ready, Ok(0)) => return Ok(None),
                Err(_) => thread::sleep(FALSE_ALARM_PAUSE),
            }
        };
        self.lent = Some(buffer.index);
        let is_whole = buffer.flags & sys::V4L2_BUF_FLAG_ERROR == 0;
        let maps = self.maps.get(buffer.index as usize).filter(|_| is_whole);
        let payload = |at: usize| {
            let (map, plane) = (maps?.get(at)?, planes.get(at)?);
            // SAFETY: the map is this long, and the driver leaves it alone until it is queued
            // again, which takes `self` back from the borrower.
            let bytes = unsafe { slice::from_raw_parts(map.start.cast::<u8>(), map.length) };
            bytes.get(plane.data_offset as usize..map.length.min(plane.bytesused as usize))
        };
        let time = Duration::from_secs(buffer.timestamp.tv_sec.try_into().unwrap_or(0))
            + Duration::from_micros(buffer.timestamp.tv_usec.try_into().unwrap_or(0));
        Ok(Some(Capture {
            bytes: payload(0).unwrap_or_default(),
            second_plane: (planes.len() > 1).then(|| payload(1).unwrap_or_default()),
            shape: None,
            sequence: Some(buffer.sequence),
            time: Some(time).filter(|time| !time.is_zero()),
        }))
    }
}

impl Feed for MappedBuffers {
    fn next(&mut self, timeout: Duration) -> Result<Option<Capture<'_>>, Problem> {
        let explain = self.node.explain();
        self.dequeue(timeout).map_err(explain)
    }
}

struct Map {
    start: *mut libc::c_void,
    length: usize,
}

// SAFETY: the map is owned, and belongs to no thread.
unsafe impl Send for Map {}

impl Map {
    fn new(node: &Node, plane: &sys::v4l2_plane) -> io::Result<Self> {
        let (length, file) = (plane.length as usize, node.device.handle().fd());
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: any bits are a valid offset, and the kernel chooses an address that is free.
        let start = unsafe {
            let offset = plane.m.mem_offset as libc::off_t;
            v4l2::mmap(ptr::null_mut(), length, access, libc::MAP_SHARED, file, offset)
        }?;
        Ok(Self { start, length })
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        // SAFETY: the map is our own, and no borrow of it outlives `self`.
        unsafe { v4l2::munmap(self.start, self.length) }.ok();
    }
}
