//! Input as people paste and save it, and as judges lay it out.

mod decode;
pub mod invalid;
mod reader;
mod scanner;
mod stream;
mod table;
mod values;
mod words;

#[cfg(test)]
pub mod tests;

pub use decode::{decode, read_file, read_limited};
pub use invalid::{InvalidInput, ReadError};
pub use reader::Reader;
pub use stream::{InputStream, read_one};
pub use table::Table;
pub use values::{join_arguments, parse_arguments};
pub use words::mentions;
#[cfg(feature = "cli")]
pub use words::words;

/// The most bytes that one input may take.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

/// How deeply lists may nest.
pub const MAX_DEPTH: usize = 16;

/// How a program takes its input and gives its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Style {
    Function,
    Stdin,
}
