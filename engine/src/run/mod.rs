//! Builds and runs someone's program, with no idea of what a right answer is.

mod built;
pub mod cache;
mod checked;
mod code;
mod cpp;
mod detect;
mod early;
pub mod interrupt;
mod java;
mod javascript;
mod judges;
mod language;
mod meter;
mod os;
mod outcome;
mod process;
mod profile;
mod program;
mod protocol;
mod python;
mod recorder;
mod scratch;
mod session;
pub mod shortcut;
pub mod standby;
mod syntax;
mod toolchain;
pub mod trace;
mod tracer;
mod worker;

pub use code::{Code, MAX_SOURCE_BYTES};
pub use detect::LANGUAGES;
pub use outcome::{Ending, Fault, Limits, Run};
#[cfg(test)]
pub use profile::Activity;
pub use profile::Profile;
pub use program::{Program, Variant};
pub use recorder::{Draws, Recorder};
#[cfg(test)]
pub use syntax::Site;
pub use syntax::SiteKind;
pub use toolchain::Toolchains;
pub use tracer::Tracer;
pub use worker::Worker;

/// Ends every process that is left. Call it when no program is running.
pub fn end_descendants() {
    standby::dismiss();
    os::end_descendants();
}
