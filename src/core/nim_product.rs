//! Nim multiplication, under which the numbers below 2^(2^k) are a field.

use std::sync::LazyLock;

/// Each is the XOR of the products of its factors' bits.
static BYTE_PRODUCTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut products = vec![0; 1 << 16];
    let lowest = |n: usize| n & n.wrapping_neg();
    for (a, b) in (1..256).flat_map(|a| (1..256).map(move |b| (a, b))) {
        let at = |a: usize, b: usize| products[a << 8 | b];
        products[a << 8 | b] = match (a ^ lowest(a), b ^ lowest(b)) {
            (0, 0) => by_halves(a as u64, b as u64, 8, 1) as u8,
            (0, rest) => at(a, rest) ^ at(a, lowest(b)),
            (rest, _) => at(rest, b) ^ at(lowest(a), b),
        };
    }
    products
});

/// With F = 2^half, F ⊗ F = F + F/2, and F times anything smaller is the ordinary product.
fn by_halves(a: u64, b: u64, bits: u32, least_bits: u32) -> u64 {
    match bits {
        1 => return a & b,
        8 if least_bits == 8 => return BYTE_PRODUCTS[(a << 8 | b) as usize].into(),
        _ => {}
    }
    let half = bits / 2;
    let times = |a, b| by_halves(a, b, half, least_bits);
    let [(a_high, a_low), (b_high, b_low)] = [a, b].map(|n| (n >> half, n % (1 << half)));
    let low = times(a_low, b_low);
    let middle = times(a_low ^ a_high, b_low ^ b_high) ^ low;
    middle << half ^ low ^ times(times(a_high, b_high), 1 << (half - 1))
}

fn field_bits(n: u64) -> u32 {
    (u64::BITS - n.leading_zeros()).next_power_of_two().max(8)
}

pub(crate) fn nim_product(a: u64, b: u64) -> u64 {
    by_halves(a, b, field_bits(a | b), 8)
}

/// In a field of 2^bits numbers, the inverse of n is its power 2 + 4 + … + 2^(bits − 1).
pub(crate) fn nim_inverse(n: u64) -> u64 {
    let squares = std::iter::successors(Some(n), |&power| Some(nim_product(power, power)));
    squares.take(field_bits(n) as usize).skip(1).fold(1, nim_product)
}
