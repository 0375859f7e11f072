//! The build with checks, which goes on while the plain one is already being searched.

use std::sync::{Mutex, OnceLock};
use std::thread::{self, JoinHandle};

use super::language::Launcher;
use crate::messages::Message;

#[derive(Default)]
pub struct Checked {
    pub launcher: Option<Launcher>,
    /// On each kind of check that it lacks.
    pub notes: Vec<Message>,
}

#[derive(Default)]
pub struct CheckedBuild {
    building: Mutex<Option<JoinHandle<Checked>>>,
    built: OnceLock<Checked>,
}

impl CheckedBuild {
    pub fn begin(build: impl FnOnce() -> Checked + Send + 'static) -> Self {
        Self {
            building: Mutex::new(Some(thread::spawn(build))),
            built: OnceLock::new(),
        }
    }

    pub fn wait(&self) -> &Checked {
        self.built.get_or_init(|| {
            let building = self.building.lock().expect("no holder panics").take();
            building.map_or_else(Checked::default, |it| it.join().expect("it does not panic"))
        })
    }
}

/// Its compiler must not outlive the folder that it works in.
impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.wait();
    }
}
