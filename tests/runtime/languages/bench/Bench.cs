// Prints the least time of a layer pair and of a bare load, in nanoseconds.
using System;
using System.Diagnostics;
using System.Linq;
using Layerc.Game;

static class Bench
{
    const int Count = 4096, Repeats = 200;
    static readonly byte[] Cells = Enumerable.Range(0, Rules.NumLayers * 64)
        .Select(i => (byte)Rules.LayerPair((Layer)(i / 64), (Layer)(i % 64))).ToArray();

    static int Generated(Layer[] ids)
    {
        int sum = 0;
        for (int i = 0; i < Count; i++) sum += (int)Rules.LayerPair(ids[i], ids[i + 1]);
        return sum;
    }

    static int Bare(Layer[] ids)
    {
        int sum = 0;
        for (int i = 0; i < Count; i++) sum += Cells[(int)ids[i] * 64 + (int)ids[i + 1]];
        return sum;
    }

    static double Time(Func<Layer[], int> loop, Layer[] ids)
    {
        int wanted = Bare(ids);
        var watch = Stopwatch.StartNew();
        for (int repeat = 0; repeat < Repeats; repeat++)
        {
            if (loop(ids) != wanted) throw new InvalidOperationException("the sums differ");
        }
        return watch.Elapsed.TotalMilliseconds * 1e6 / Count / Repeats;
    }

    static void Main()
    {
        var random = new Random(1);
        Layer[] ids = Enumerable.Range(0, Count + 1).Select(i => (Layer)random.Next(Rules.NumLayers)).ToArray();
        var rounds = Enumerable.Range(0, 40).Select(i => new[] { Time(Generated, ids), Time(Bare, ids) }).ToList();
        Console.WriteLine(FormattableString.Invariant($"LayerPair {rounds.Min(r => r[0])} {rounds.Min(r => r[1])}"));
    }
}
