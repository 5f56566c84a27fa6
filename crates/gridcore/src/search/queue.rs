//! A radix heap: a priority queue that compares no keys.
//!
//! Dijkstra's algorithm never pushes a key below the last one popped. Write keys in base 64 and store
//! each under the highest digit in which it differs from that last key. On the lowest level a bucket
//! then holds a single key, and popping is finding a set bit. When that level is empty, the first
//! bucket above it is sorted into the levels below. An entry only moves down, so large keys cost little more.

const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// Ends a list of entries.
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    key: u64,
    item: T,
    next: u32,
}

/// A radix heap, for keys that never fall below the last one popped.
///
/// Running time: O(1) to push, and O(1) to pop on average, because an entry moves at most 11 times.
///
/// ```
/// let mut queue = gridcore::search::RadixQueue::new();
/// queue.push(1_000_000, 'b');
/// queue.push(7, 'a');
/// assert_eq!(queue.pop(), Some((7, 'a')));
/// ```
#[derive(Clone, Debug)]
pub struct RadixQueue<T> {
    last: u64,
    /// For each level, a bit for each bucket that holds something.
    occupied: [u64; LEVELS],
    /// Buckets are linked lists in one array, so an empty one costs no allocation.
    heads: [[u32; BUCKETS]; LEVELS],
    entries: Vec<Entry<T>>,
    /// The list of entries that can be used again.
    spare: u32,
}

impl<T: Copy> Default for RadixQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy> RadixQueue<T> {
    /// An empty queue.
    pub fn new() -> Self {
        let heads = [[END; BUCKETS]; LEVELS];
        Self { last: 0, occupied: [0; LEVELS], heads, entries: Vec::new(), spare: END }
    }

    /// Adds `item`.
    ///
    /// # Panics
    /// If `key` is below the last key popped.
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        assert!(key >= self.last, "keys must not fall");
        let index = if self.spare == END { self.entries.len() as u32 } else { self.spare };
        let entry = Entry { key, item, next: self.file(key, index) };
        match self.entries.get_mut(index as usize) {
            Some(spare) => self.spare = std::mem::replace(spare, entry).next,
            None => self.entries.push(entry),
        }
    }

    /// Removes an item with the lowest key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.occupied[0] == 0 {
            self.refill()?;
        }
        let bucket = self.occupied[0].trailing_zeros() as usize % BUCKETS;
        let index = self.heads[0][bucket];
        let entry = &mut self.entries[index as usize];
        self.heads[0][bucket] = entry.next;
        self.occupied[0] ^= u64::from(entry.next == END) << bucket;
        (entry.next, self.spare, self.last) = (self.spare, index, entry.key);
        Some((entry.key, entry.item))
    }

    /// Makes `index` the head of the bucket for `key`, and returns the head that it replaces.
    #[inline]
    fn file(&mut self, key: u64, index: u32) -> u32 {
        let level = ((key ^ self.last) | 1).ilog2() / DIGIT_BITS;
        let bucket = (key >> (level * DIGIT_BITS)) as usize % BUCKETS;
        self.occupied[level as usize] |= 1 << bucket;
        std::mem::replace(&mut self.heads[level as usize][bucket], index)
    }

    /// Spreads the first bucket over the levels below it.
    fn refill(&mut self) -> Option<()> {
        let level = self.occupied.iter().position(|&buckets| buckets != 0)?;
        let bucket = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << bucket;
        let mut index = std::mem::replace(&mut self.heads[level][bucket], END);

        let entry = |index: u32| self.entries.get(index as usize);
        let list = std::iter::successors(entry(index), |previous| entry(previous.next));
        self.last = list.map(|entry| entry.key).min()?;
        while index != END {
            let Entry { key, next, .. } = self.entries[index as usize];
            self.entries[index as usize].next = self.file(key, index);
            index = next;
        }
        Some(())
    }
}
