//! As answers.c. With `--cfg filters`, a line ends in what the filters say.
mod game;
use game::*;

fn object_of(n: &[u32]) -> LayerObject {
    LayerObject {
        shape: Shape(n[0] as u16),
        group: Group(n[2] as u16),
        sensor: n[3] != 0,
        fluid: n[4] != 0,
        instance: n[5],
        owner: n[6],
        ..LayerObject::new(Layer(n[1] as u16))
    }
}

fn answer(line: &str) {
    let n: Vec<u32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    let (a, b) = (object_of(&n), object_of(&n[7..]));
    let (options, set) = (Options(n[15] as u16), LayerSet(n[16] as u16));
    let mut flags = IGNORE_FLAGS;
    flags[n[14] as usize] ^= true;
    let (event, swapped) = layer_event(a.layer, b.layer);
    let results = [
        object_outcome(&a, &b, &flags, options) as u16,
        object_response(&a, &b, &flags, options) as u16,
        object_outcome(&a, &b, &IGNORE_FLAGS, DEFAULT_OPTIONS) as u16,
        layer_pair(a.layer, b.layer) as u16,
        layer_response(a.layer, b.layer) as u16,
        event.0,
        swapped as u16,
        in_set(set, a.layer) as u16,
        group_team(a.group).0,
        shape_pair(a.shape, a.instance, b.shape, b.instance) as u16,
    ];
    let names = [a.layer.name(), a.group.name(), a.shape.name(), set.name(), event.name()];
    print!(
        "{} {} {} {}",
        results.map(|result| result.to_string()).join(" "),
        names.join(","),
        Layer::find(&names[0].to_uppercase()).map_or(-1, |id| id.0 as i32),
        Shape::find(names[2]).map_or(-1, |id| id.0 as i32)
    );
    #[cfg(filters)]
    print!(
        " | {} {} {} {}",
        MASKS_SUFFICE as u8,
        Filter::of_object(&a).passes(Filter::of_object(&b)) as u8,
        Filter::of_query(set).map_or(-1, |ray| ray.passes(Filter::of_layer(a.layer)) as i8),
        Filter::of_object(&a).category | Filter::of_object(&a).mask
    );
    println!();
}

fn main() {
    let counts = [NUM_LAYERS, NUM_SETS, NUM_GROUPS, NUM_SHAPES].map(|count| count.to_string());
    println!("{:#018x} {} {}", FINGERPRINT, counts.join(" "), DEFAULT_OPTIONS.0);
    for line in std::io::stdin().lines() {
        answer(&line.unwrap());
    }
}
