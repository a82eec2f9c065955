//! Prints the least time of a layer pair and of a bare load, in nanoseconds.
mod game;
use game::{layer_pair, Layer, NUM_LAYERS};
use std::{hint::black_box, time::Instant};

const COUNT: usize = 4096;
const REPEATS: usize = 200;

fn time(ids: &[u16], look_up: impl Fn(u16, u16) -> u8) -> f64 {
    let start = Instant::now();
    for _ in 0..REPEATS {
        black_box(black_box(ids).windows(2).map(|w| look_up(w[0], w[1]) as u32).sum::<u32>());
    }
    start.elapsed().as_nanos() as f64 / (COUNT * REPEATS) as f64
}

fn main() {
    let ids: Vec<u16> = (0..=COUNT).map(|i| (i * i * 7919 / 13 % NUM_LAYERS) as u16).collect();
    let cells: [u8; NUM_LAYERS * 64] =
        std::array::from_fn(|i| layer_pair(Layer(i as u16 / 64), Layer(i as u16 % 64)) as u8);
    let (mut generated, mut bare) = (f64::MAX, f64::MAX);
    for _ in 0..40 {
        generated = generated.min(time(&ids, |a, b| layer_pair(Layer(a), Layer(b)) as u8));
        bare = bare.min(time(&ids, |a, b| cells[a as usize * 64 + b as usize]));
    }
    println!("layer_pair {generated} {bare}");
}
