// As answers.c. It fails if a lookup allocates. With FILTERS, a line ends in what the filters say.
using System;
using Layerc.Game;

static class Answers
{
    static LayerObject ObjectAt(uint[] n, int i) => new LayerObject
    {
        Shape = (Shape)n[i], Layer = (Layer)n[i + 1], Group = (Group)n[i + 2],
        Sensor = n[i + 3] != 0, Fluid = n[i + 4] != 0, Instance = n[i + 5], Owner = n[i + 6],
    };

    static int Bit(bool value) => value ? 1 : 0;

    static void LookUp(uint[] n, bool[] flags, int[] results)
    {
        LayerObject a = ObjectAt(n, 0), b = ObjectAt(n, 7);
        bool swapped;
        results[0] = (int)Rules.ObjectOutcome(a, b, flags, (Options)n[15]);
        results[1] = (int)Rules.ObjectResponse(a, b, flags, (Options)n[15]);
        results[2] = (int)Rules.ObjectOutcome(a, b);
        results[3] = (int)Rules.LayerPair(a.Layer, b.Layer);
        results[4] = (int)Rules.LayerResponse(a.Layer, b.Layer);
        results[5] = (int)Rules.EventOf(a.Layer, b.Layer, out swapped);
        results[6] = Bit(swapped);
        results[7] = Bit(Rules.InSet((LayerSet)n[16], a.Layer));
        results[8] = (int)Rules.GroupTeam(a.Group);
        results[9] = (int)Rules.ShapePair(a.Shape, a.Instance, b.Shape, b.Instance);
    }

    static string Answer(string line)
    {
        uint[] n = Array.ConvertAll(line.Split(' '), uint.Parse);
        bool[] flags = Rules.IgnoreFlags();
        flags[n[14]] = !flags[n[14]];
        var results = new int[10];
        LookUp(n, flags, results);
        long allocated = GC.GetAllocatedBytesForCurrentThread();
        LookUp(n, flags, results);
        if (GC.GetAllocatedBytesForCurrentThread() != allocated)
        {
            throw new InvalidOperationException("a lookup allocated");
        }
        LayerObject a = ObjectAt(n, 0);
        string[] names = { Rules.NameOf(a.Layer), Rules.NameOf(a.Group), Rules.NameOf(a.Shape),
                           Rules.NameOf((LayerSet)n[16]), Rules.NameOf((LayerEvent)results[5]) };
        Layer layer;
        Shape shape;
        string answer = string.Join(" ", string.Join(" ", results), string.Join(",", names),
                                    Rules.TryFind(names[0].ToUpperInvariant(), out layer) ? (int)layer : -1,
                                    Rules.TryFind(names[2], out shape) ? (int)shape : -1);
#if FILTERS
        Filter? ray = Filter.OfQuery((LayerSet)n[16]);
        answer += string.Join(" ", " |", Bit(Filter.MasksSuffice),
                              Bit(Filter.OfObject(a).Passes(Filter.OfObject(ObjectAt(n, 7)))),
                              ray.HasValue ? Bit(ray.Value.Passes(Filter.OfLayer(a.Layer))) : -1,
                              Filter.OfObject(a).Category | Filter.OfObject(a).Mask);
#endif
        return answer;
    }

    static void Main()
    {
        Console.WriteLine(string.Join(" ", "0x" + Rules.Fingerprint.ToString("x16"), Rules.NumLayers,
                                      Rules.NumSets, Rules.NumGroups, Rules.NumShapes,
                                      (int)Rules.DefaultOptions));
        for (string line; (line = Console.ReadLine()) != null;)
        {
            Console.WriteLine(Answer(line));
        }
    }
}
