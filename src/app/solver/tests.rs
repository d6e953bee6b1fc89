//! The solver panel as a user handles it.
