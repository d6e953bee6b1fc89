//! The page as a user handles it, with no browser.

pub mod browser;
