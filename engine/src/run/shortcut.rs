//! Large files that make a compiler quicker, such as precompiled headers.
//!
//! One costs more to make than it saves once. So it is made only when it is wanted for the second
//! time, and after the report. Whoever uses one must do without it when that fails.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::cache::{self, Key};
use super::scratch::scratch_folder;
use crate::error::Result;

const SHELF: &str = "shortcuts";
const MOST_BYTES: u64 = 1 << 30;

/// Makes the file in the folder that it is given, and says where; `None` if the tool cannot.
type Maker = Box<dyn FnOnce(&Path) -> Result<Option<PathBuf>> + Send>;

static DUE: Mutex<Vec<(Shortcut, Maker)>> = Mutex::new(Vec::new());

#[derive(Serialize, Deserialize, PartialEq)]
enum State {
    WantedOnce,
    Made { checksum: u32 },
    Useless,
}

/// Its key must name the compiler's own file, and all that goes into it.
#[derive(Clone, PartialEq)]
pub struct Shortcut(pub Key);

impl Shortcut {
    /// Puts it at `path`, where no other check can replace or prune it. False unless it is whole.
    pub fn fetch(&self, path: &Path) -> bool {
        let (Some(State::Made { checksum }), Some(kept)) = (self.state(), self.kept()) else {
            return false;
        };
        let _ = fs::remove_file(path);
        let placed = fs::hard_link(&kept, path).or_else(|_| fs::copy(&kept, path).map(drop));
        // One in use is the last to be pruned.
        let _ = (File::options().write(true).open(kept))
            .and_then(|file| file.set_modified(SystemTime::now()));
        placed.is_ok() && checksum_of(path) == Some(checksum)
    }

    /// Notes that it could not be fetched.
    pub fn want(&self, make: impl FnOnce(&Path) -> Result<Option<PathBuf>> + Send + 'static) {
        match self.state() {
            None => self.set(&State::WantedOnce),
            Some(State::Useless) => {}
            Some(State::WantedOnce | State::Made { .. }) => {
                let mut due = DUE.lock().expect("no holder panics");
                due.retain(|(other, _)| other != self);
                due.push((self.clone(), Box::new(make)));
            }
        }
    }

    /// The compiler failed with it, and succeeded without.
    pub fn give_up(&self) {
        self.set(&State::Useless);
        self.kept().map(fs::remove_file);
    }

    fn state(&self) -> Option<State> {
        serde_json::from_slice(&cache::load(&self.0)?).ok()
    }

    fn set(&self, state: &State) {
        cache::store(&self.0, &serde_json::to_vec(state).unwrap_or_default());
    }

    fn kept(&self) -> Option<PathBuf> {
        Some(cache::folder()?.join(SHELF).join(self.0.name()))
    }

    fn make(&self, make: Maker) -> Option<()> {
        let (kept, folder) = (self.kept()?, scratch_folder().ok()?);
        if self.fetch(&folder.path().join("made-meanwhile")) {
            return Some(());
        }
        let Some(made) = make(folder.path()).ok()? else {
            self.give_up();
            return None;
        };
        // Written aside and then renamed, so that all of it or none is seen, even after a power cut.
        let mut aside = NamedTempFile::new_in(kept.parent()?).ok()?;
        std::io::copy(&mut File::open(&made).ok()?, aside.as_file_mut()).ok()?;
        aside.as_file().sync_all().ok()?;
        aside.persist(kept).ok()?;
        let checksum = checksum_of(&made)?;
        self.set(&State::Made { checksum });
        Some(())
    }
}

pub fn are_due() -> bool {
    !DUE.lock().expect("no holder panics").is_empty()
}

/// Makes those that are due, unless another check is at it. Ctrl-C or a failure only leaves them unmade.
pub fn make_due() {
    let due = std::mem::take(&mut *DUE.lock().expect("no holder panics"));
    let Some(shelf) = cache::folder().map(|folder| folder.join(SHELF)) else {
        return;
    };
    let lock = fs::create_dir_all(&shelf).and_then(|()| File::create(shelf.join("lock")));
    let Some(_held) = lock.ok().filter(|lock| lock.try_lock().is_ok()) else {
        return;
    };
    thread::scope(|scope| {
        for (shortcut, make) in due {
            scope.spawn(move || shortcut.make(make));
        }
    });
    let mut bytes = 0;
    for path in cache::newest_first(&shelf) {
        bytes += path.metadata().map_or(0, |file| file.len());
        if bytes > MOST_BYTES {
            let _ = fs::remove_file(path);
        }
    }
}

/// Of its length and of blocks spread through it, since reading it all takes much of what it saves.
fn checksum_of(path: &Path) -> Option<u32> {
    const BLOCKS: u64 = 64;
    let mut file = File::open(path).ok()?;
    let length = file.metadata().ok()?.len();
    let mut block = vec![0; length.min(4096) as usize];
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&length.to_le_bytes());
    for nth in 0..=BLOCKS {
        let start = (length - block.len() as u64) * nth / BLOCKS;
        file.seek(SeekFrom::Start(start)).ok()?;
        file.read_exact(&mut block).ok()?;
        hasher.update(&block);
    }
    Some(hasher.finalize())
}
