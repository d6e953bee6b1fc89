//! One sort for all that the page sorts. Each use of `slice::sort` with another type or closure adds a
//! kilobyte to the first load; with cached keys of one type, they share their code.

/// A stable sort.
pub fn sort_by_number<T>(items: &mut [T], key: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(key);
}
