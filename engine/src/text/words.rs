//! The names and numbers in a piece of code.

/// Two separators in a row give an empty word.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
}

pub fn mentions(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name)
}
