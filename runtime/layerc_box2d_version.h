/* layerc: tells which Box2D <box2d/box2d.h> is, and refuses those that have no adapter.
 * Box2D has no version macro, so this goes by the first macro that each version added. */
#ifndef LAYERC_BOX2D_VERSION_H
#define LAYERC_BOX2D_VERSION_H

#include <box2d/box2d.h>

#if defined(B2_NULL_ID) || defined(B2_ID_INLINE) || defined(B2_NULL_INDEX)
#define LAYERC_IMPL_BOX2D 32
#error "This Box2D is newer than 3.1, and its callbacks differ. layerc supports Box2D 3.1 and 2.4."
#elif defined(B2_DEFAULT_MASK_BITS)
#define LAYERC_IMPL_BOX2D 31
#elif defined(B2_IS_NULL)
#define LAYERC_IMPL_BOX2D 30
#error "This is Box2D 3.0, which layerc does not support. Use Box2D 3.1, with the engine box2d3."
#else
#define LAYERC_IMPL_BOX2D 24
#endif

#endif
