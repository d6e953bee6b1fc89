//! The page as a user handles it, with no browser.

mod bomb;
pub mod browser;
mod figures;
mod lessons;
mod maze;
mod page;
mod properties;
mod storage;
