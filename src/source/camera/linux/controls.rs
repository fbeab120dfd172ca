//! A camera's own controls, through V4L2.

use std::io;

use v4l::v4l_sys as sys;
use v4l::v4l2::vidioc;

use super::node::{Node, Plain, text};
use crate::source::camera::description::{Control, ControlKind};
use crate::source::camera::feed::Controls;

/// The classes that shape the picture: user, camera, image source and image processing.
const CLASSES: [u32; 4] = [0x98, 0x9A, 0x9E, 0x9F];
const MAX_MENU_ITEMS: usize = 256;

impl Controls for Node {
    fn list(&mut self) -> Vec<Control> {
        let after =
            |id| self.query(id | sys::V4L2_CTRL_FLAG_NEXT_CTRL).ok().filter(|it| it.id > id);
        let all = std::iter::successors(after(0), |last| after(last.id));
        all.filter(is_of_use).filter_map(|about| self.describe(&about)).collect()
    }

    fn set(&mut self, id: u32, value: i64) -> Result<(), String> {
        let set = |about| self.transfer(vidioc::VIDIOC_S_EXT_CTRLS, &about, value);
        self.query(id).and_then(set).map(drop).map_err(|error| error.to_string())
    }
}

impl Node {
    fn query(&self, id: u32) -> io::Result<sys::v4l2_query_ext_ctrl> {
        let mut about = sys::v4l2_query_ext_ctrl { id, ..Plain::blank() };
        // SAFETY: the request's own structure.
        unsafe { self.call(vidioc::VIDIOC_QUERY_EXT_CTRL, &mut about) }.map(|()| about)
    }

    fn describe(&self, about: &sys::v4l2_query_ext_ctrl) -> Option<Control> {
        let (min, max) = (about.minimum, about.maximum);
        let kind = match about.type_ {
            sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_BOOLEAN => ControlKind::Switch,
            sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_INTEGER
            | sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_INTEGER64 => {
                // A range that overflows is a number to pass in, and nothing to slide along.
                max.checked_sub(min).filter(|&span| span > 0)?;
                ControlKind::Number { min, max, step: about.step.max(1) }
            }
            sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_MENU
            | sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_INTEGER_MENU => {
                // A menu may have holes.
                let indices = (min..=max).take(MAX_MENU_ITEMS);
                ControlKind::Menu(indices.filter_map(|at| self.menu_item(about, at)).collect())
            }
            _ => return None,
        };
        let held = sys::V4L2_CTRL_FLAG_INACTIVE | sys::V4L2_CTRL_FLAG_GRABBED;
        Some(Control {
            id: about.id,
            name: text(bytemuck::cast_slice(&about.name)),
            kind,
            value: self.transfer(vidioc::VIDIOC_G_EXT_CTRLS, about, 0).ok()?,
            default: about.default_value,
            is_held: about.flags & held != 0,
        })
    }

    fn menu_item(&self, about: &sys::v4l2_query_ext_ctrl, index: i64) -> Option<(i64, String)> {
        let mut item = sys::v4l2_querymenu { id: about.id, index: index as u32, ..Plain::blank() };
        // SAFETY: the request's own structure, whose bits are valid as a name and as a number.
        let (name, number) = unsafe {
            self.call(vidioc::VIDIOC_QUERYMENU, &mut item).ok()?;
            (item.__bindgen_anon_1.name, item.__bindgen_anon_1.value)
        };
        let is_named = about.type_ == sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_MENU;
        Some((index, if is_named { text(&name) } else { number.to_string() }))
    }

    /// Gets or sets a control's value, and gives the one in force.
    fn transfer(
        &self,
        request: vidioc::_IOC_TYPE,
        about: &sys::v4l2_query_ext_ctrl,
        value: i64,
    ) -> io::Result<i64> {
        let is_wide = about.type_ == sys::v4l2_ctrl_type_V4L2_CTRL_TYPE_INTEGER64;
        let mut control = sys::v4l2_ext_control { id: about.id, ..Plain::blank() };
        match is_wide {
            true => control.__bindgen_anon_1.value64 = value,
            false => control.__bindgen_anon_1.value = value as i32,
        }
        let mut list =
            sys::v4l2_ext_controls { count: 1, controls: &raw mut control, ..Plain::blank() };
        // SAFETY: both requests take this structure. `control` outlives the call, its size of 0
        // says that it holds no pointer, and any bits are a valid integer.
        unsafe {
            self.call(request, &mut list)?;
            let held = control.__bindgen_anon_1;
            Ok(if is_wide { held.value64 } else { held.value.into() })
        }
    }
}

/// Whether to offer a control. Sound is left out, and so is whatever would change the frames' layout in
/// mid-stream, as a sensor's own flips do to its Bayer pattern.
fn is_of_use(about: &sys::v4l2_query_ext_ctrl) -> bool {
    let unfit = sys::V4L2_CTRL_FLAG_DISABLED
        | sys::V4L2_CTRL_FLAG_READ_ONLY
        | sys::V4L2_CTRL_FLAG_HAS_PAYLOAD
        | sys::V4L2_CTRL_FLAG_MODIFY_LAYOUT;
    CLASSES.contains(&(about.id >> 16))
        && about.flags & unfit == 0
        && !matches!(
            about.id,
            sys::V4L2_CID_AUDIO_VOLUME
                ..=sys::V4L2_CID_AUDIO_LOUDNESS | sys::V4L2_CID_HFLIP | sys::V4L2_CID_VFLIP
        )
}
