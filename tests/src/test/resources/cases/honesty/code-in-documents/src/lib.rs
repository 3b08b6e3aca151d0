/// Adds. See round_up for more.
///
/// ```
/// assert_eq!(till::add_tax(1), 1);
/// ```
pub fn add_tax(n: i32) -> i32 { n }
pub fn round_up(n: i32) -> i32 { n }
#[derive(serde::Deserialize)]
pub struct C { #[serde(default = "port", skip_serializing_if = "is_zero")] p: u16 }
fn port() -> u16 { 1 }
fn is_zero(n: &u16) -> bool { true }
pub fn all() { add_tax(1); round_up(1); port(); is_zero(&1); }
