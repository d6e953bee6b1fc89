//! What JavaScript calls. It is built twice: the page's module is small, since the first screen waits
//! for it, and the workers' module is fast, and is loaded on demand.

#[cfg(feature = "web-page")]
mod dialogue;
#[cfg(feature = "web-page")]
mod page;
#[cfg(feature = "web-worker")]
mod worker;
