//! What JavaScript calls: on the page, in its workers, and beside a user's solver.

mod dialogue;
mod page;
mod worker;
