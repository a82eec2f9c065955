/* C# is one file, in a namespace of its own. Its keywords are in lower case, so no constant is one.
 */
#include "emit/csharp/csharp.h"

extern const char csharp_template[];

const Language csharp_language = {
    .name = "csharp",
    .title = "C#",
    .files = {{"${Game}.cs", csharp_template}},
    .takes_bits = true,
    .constant_case = CASE_PASCAL,
    .comments = {.first = "/// <summary>",
                 .next = "///",
                 .end = " </summary>",
                 .markup = "<>&",
                 .is_xml = true},
    .margin = "        ",
    .number_types = {"byte", "ushort", "uint", "ulong"},
};
