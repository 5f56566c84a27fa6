//! An input's fields, and every way to edit one without knowing its problem.

mod chunks;
mod describe;
mod edits;
mod fields;
mod neighbours;

pub use chunks::chunks;
pub use describe::{described, listed, number};
pub use edits::{Candidates, Edits, edits};
pub use fields::{Arrangement, Field, FieldId, Reading, Value};
pub use neighbours::{neighbours, places};
