/* layerc: many pairs of layers at once, for a broad phase of your own. See "Batches" in the manual.
 *
 * Header only, C99 and C++11, freestanding. Define LAYERC_NO_SIMD to keep to the portable path. */
#ifndef LAYERC_BATCH_H
#define LAYERC_BATCH_H

#include "layerc.h"

#include <stddef.h>

/* Writes the layerc_interaction of layers a[i] and b[i] to outcomes[i], for each i below `count`.
 * `matrix` is game_layer_matrix(). The output must not overlap the inputs. */
LAYERC_IMPL_INLINE void layerc_batch_outcomes(layerc_matrix matrix, const uint16_t *a,
                                              const uint16_t *b, size_t count, uint8_t *outcomes);

/* Writes each i whose outcome is not LAYERC_NONE to `indexes`, in rising order, and returns how
 * many there are. `indexes` needs room for `count` numbers, and what follows the kept ones is
 * unspecified. `count` is at most UINT32_MAX. */
LAYERC_IMPL_INLINE size_t layerc_batch_interacting(layerc_matrix matrix, const uint16_t *a,
                                                   const uint16_t *b, size_t count,
                                                   uint32_t *indexes);

/* The rest is implementation. */

/* Given a short array and a count that it cannot see, GCC warns about the code for long ones. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#if __GNUC__ >= 7
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif
#endif

/* <immintrin.h> needs the C library's headers, and GCC for 64-bit Windows spills AVX registers to
 * a stack that it has not aligned. */
#if defined(LAYERC_NO_SIMD)
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define LAYERC_IMPL_NEON
#elif !__STDC_HOSTED__ || (defined(_WIN64) && defined(__GNUC__) && !defined(__clang__))
#elif defined(__AVX2__) || (defined(__GNUC__) && defined(__SSE2__) && !defined(__EMSCRIPTEN__))
#define LAYERC_IMPL_AVX2
#endif

/* A vector path answers a block of pairs from the matrix's tiles. The byte for two layers is number
 * triangle(high / 2) + low / 2, and their two bits in it start at high % 2 * 4 + low % 2 * 2. */
#if defined(LAYERC_IMPL_AVX2) || defined(LAYERC_IMPL_NEON)
static const uint8_t layerc_impl_tile_rows[16] = {0,  1,  3,  6,  10, 15, 21,  28,
                                                  36, 45, 55, 66, 78, 91, 105, 120};

/* For each set of eight bits, where its ones are: a byte for each, lowest first. */
#define LAYERC_IMPL_ONES_0(above) (above), (above) << 8
#define LAYERC_IMPL_ONES_1(above) LAYERC_IMPL_ONES_0(above), LAYERC_IMPL_ONES_0((above) << 8 | 1)
#define LAYERC_IMPL_ONES_2(above) LAYERC_IMPL_ONES_1(above), LAYERC_IMPL_ONES_1((above) << 8 | 2)
#define LAYERC_IMPL_ONES_3(above) LAYERC_IMPL_ONES_2(above), LAYERC_IMPL_ONES_2((above) << 8 | 3)
#define LAYERC_IMPL_ONES_4(above) LAYERC_IMPL_ONES_3(above), LAYERC_IMPL_ONES_3((above) << 8 | 4)
#define LAYERC_IMPL_ONES_5(above) LAYERC_IMPL_ONES_4(above), LAYERC_IMPL_ONES_4((above) << 8 | 5)
#define LAYERC_IMPL_ONES_6(above) LAYERC_IMPL_ONES_5(above), LAYERC_IMPL_ONES_5((above) << 8 | 6)
static const uint64_t layerc_impl_ones[256] = {LAYERC_IMPL_ONES_6(UINT64_C(0)),
                                               LAYERC_IMPL_ONES_6(UINT64_C(7))};
#endif

#if defined(LAYERC_IMPL_AVX2)
#include <immintrin.h>

#define LAYERC_IMPL_BLOCK 32
#ifdef __AVX2__
#define LAYERC_IMPL_VECTOR
#define LAYERC_IMPL_HAS_VECTORS true
#else
#define LAYERC_IMPL_VECTOR __attribute__((target("avx2,popcnt")))
#define LAYERC_IMPL_HAS_VECTORS __builtin_cpu_supports("avx2")
#endif

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m256i layerc_impl_shuffle(const void *row, __m256i index) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)row);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), index);
}

/* bytes[index % 64] for an index below 128, and else 0. A blend looks at each byte's top bit. */
LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m256i layerc_impl_shuffle_64(const uint8_t *bytes,
                                                                     __m256i index) {
    __m256i is_odd_row = _mm256_slli_epi16(index, 3);
    __m256i front = _mm256_blendv_epi8(layerc_impl_shuffle(bytes, index),
                                       layerc_impl_shuffle(bytes + 16, index), is_odd_row);
    __m256i back = _mm256_blendv_epi8(layerc_impl_shuffle(bytes + 32, index),
                                      layerc_impl_shuffle(bytes + 48, index), is_odd_row);
    return _mm256_blendv_epi8(front, back, _mm256_slli_epi16(index, 2));
}

/* 32 ids as bytes, with the two middle runs of eight swapped. */
LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m256i layerc_impl_narrow(const void *ids) {
    const __m256i *words = (const __m256i *)ids;
    return _mm256_packus_epi16(_mm256_loadu_si256(words), _mm256_loadu_si256(words + 1));
}

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m256i layerc_impl_halve(__m256i bytes) {
    return _mm256_and_si256(_mm256_srli_epi16(bytes, 1), _mm256_set1_epi8(15));
}

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m256i layerc_impl_block(const uint8_t *tiles,
                                                                const uint16_t *a,
                                                                const uint16_t *b) {
    __m256i high = _mm256_max_epu8(layerc_impl_narrow(a), layerc_impl_narrow(b));
    __m256i low = _mm256_min_epu8(layerc_impl_narrow(a), layerc_impl_narrow(b));
    __m256i index =
        _mm256_add_epi8(layerc_impl_shuffle(layerc_impl_tile_rows, layerc_impl_halve(high)),
                        layerc_impl_halve(low));
    __m256i tile =
        _mm256_blendv_epi8(layerc_impl_shuffle_64(tiles, index),
                           layerc_impl_shuffle_64(tiles + 64, index), _mm256_slli_epi16(index, 1));
    tile = _mm256_blendv_epi8(
        tile, layerc_impl_shuffle(tiles + 128, _mm256_and_si256(index, _mm256_set1_epi8(15))),
        index);
    tile = _mm256_blendv_epi8(tile, _mm256_srli_epi16(tile, 4), _mm256_slli_epi16(high, 7));
    tile = _mm256_blendv_epi8(tile, _mm256_srli_epi16(tile, 2), _mm256_slli_epi16(low, 7));
    return _mm256_permute4x64_epi64(_mm256_and_si256(tile, _mm256_set1_epi8(3)), 0xD8);
}

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE void layerc_impl_store_block(void *to, __m256i block) {
    _mm256_storeu_si256((__m256i *)to, block);
}

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE uint32_t layerc_impl_nonzero_bits(__m256i block) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(block, _mm256_setzero_si256()));
}

/* Keeps first + step + n for each one at n among the eight bits from `step`. */
LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE uint32_t *
layerc_impl_keep_eight(uint32_t *end, uint32_t bits, uint32_t first, uint32_t step) {
    const void *ones = &layerc_impl_ones[bits >> step & 255];
    __m256i base = _mm256_add_epi32(_mm256_set1_epi32((int)first), _mm256_set1_epi32((int)step));
    __m256i offsets = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)ones));
    layerc_impl_store_block(end, _mm256_add_epi32(base, offsets));
    return end + _mm_popcnt_u32(bits >> step & 255);
}

#elif defined(LAYERC_IMPL_NEON)
#include <arm_neon.h>

#define LAYERC_IMPL_BLOCK 16
#define LAYERC_IMPL_VECTOR
#define LAYERC_IMPL_HAS_VECTORS true

LAYERC_IMPL_INLINE uint8x16_t layerc_impl_narrow(const uint16_t *ids) {
    return vuzp1q_u8(vreinterpretq_u8_u16(vld1q_u16(ids)),
                     vreinterpretq_u8_u16(vld1q_u16(ids + 8)));
}

/* bytes[index] for an index below 64, and else 0. */
LAYERC_IMPL_INLINE uint8x16_t layerc_impl_shuffle_64(const uint8_t *bytes, uint8x16_t index) {
    uint8x16x4_t rows = {
        {vld1q_u8(bytes), vld1q_u8(bytes + 16), vld1q_u8(bytes + 32), vld1q_u8(bytes + 48)}};
    return vqtbl4q_u8(rows, index);
}

LAYERC_IMPL_INLINE uint8x16_t layerc_impl_block(const uint8_t *tiles, const uint16_t *a,
                                                const uint16_t *b) {
    uint8x16_t high = vmaxq_u8(layerc_impl_narrow(a), layerc_impl_narrow(b));
    uint8x16_t low = vminq_u8(layerc_impl_narrow(a), layerc_impl_narrow(b));
    uint8x16_t index =
        vsraq_n_u8(vqtbl1q_u8(vld1q_u8(layerc_impl_tile_rows), vshrq_n_u8(high, 1)), low, 1);
    uint8x16_t tile = vorrq_u8(layerc_impl_shuffle_64(tiles, index),
                               layerc_impl_shuffle_64(tiles + 64, vsubq_u8(index, vdupq_n_u8(64))));
    tile = vqtbx1q_u8(tile, vld1q_u8(tiles + 128), vsubq_u8(index, vdupq_n_u8(128)));
    uint8x16_t first_bit = vandq_u8(vsliq_n_u8(vshlq_n_u8(low, 1), high, 2), vdupq_n_u8(6));
    return vandq_u8(vshlq_u8(tile, vnegq_s8(vreinterpretq_s8_u8(first_bit))), vdupq_n_u8(3));
}

LAYERC_IMPL_INLINE void layerc_impl_store_block(uint8_t *to, uint8x16_t block) {
    vst1q_u8(to, block);
}

LAYERC_IMPL_INLINE uint32_t layerc_impl_nonzero_bits(uint8x16_t block) {
    uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    uint8x16_t bits = vandq_u8(vtstq_u8(block, block), weights);
    return (uint32_t)vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

LAYERC_IMPL_INLINE uint32_t *layerc_impl_keep_eight(uint32_t *end, uint32_t bits, uint32_t first,
                                                    uint32_t step) {
    uint16x8_t offsets = vmovl_u8(vcreate_u8(layerc_impl_ones[bits >> step & 255]));
    uint32x4_t base = vdupq_n_u32(first + step);
    vst1q_u32(end, vaddw_u16(base, vget_low_u16(offsets)));
    vst1q_u32(end + 4, vaddw_high_u16(base, offsets));
    return end + __builtin_popcount(bits >> step & 255);
}
#endif

#ifdef LAYERC_IMPL_BLOCK
/* `count` is at least a block. The last block overlaps the one before it. */
LAYERC_IMPL_VECTOR static inline void layerc_impl_vector_outcomes(const uint8_t *tiles,
                                                                  const uint16_t *a,
                                                                  const uint16_t *b, size_t count,
                                                                  uint8_t *outcomes) {
    size_t last = count - LAYERC_IMPL_BLOCK;
    for (size_t i = 0; i < last; i += LAYERC_IMPL_BLOCK) {
        layerc_impl_store_block(outcomes + i, layerc_impl_block(tiles, a + i, b + i));
    }
    layerc_impl_store_block(outcomes + last, layerc_impl_block(tiles, a + last, b + last));
}

/* `count` is at least a block. Only part of the first block is used, so that the rest are whole.
 * Each step writes eight numbers, which fit, as no more have been kept than looked at. */
LAYERC_IMPL_VECTOR static inline size_t
layerc_impl_vector_interacting(const uint8_t *tiles, const uint16_t *a, const uint16_t *b,
                               size_t count, uint32_t *indexes) {
    uint32_t *end = indexes;
    size_t used = (count - 1) % LAYERC_IMPL_BLOCK + 1;
    uint32_t wanted = UINT32_MAX >> (32 - used);
    for (size_t i = 0; i < count; i += used, used = LAYERC_IMPL_BLOCK, wanted = UINT32_MAX) {
        uint32_t bits = wanted & layerc_impl_nonzero_bits(layerc_impl_block(tiles, a + i, b + i));
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 0);
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 8);
#if LAYERC_IMPL_BLOCK == 32
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 16);
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 24);
#endif
    }
    return (size_t)(end - indexes);
}

LAYERC_IMPL_INLINE bool layerc_impl_use_vectors(layerc_matrix matrix, size_t count) {
    return matrix.impl_layers <= 32 && count >= LAYERC_IMPL_BLOCK && LAYERC_IMPL_HAS_VECTORS;
}
#endif

/* Lays a case out first: a jump is a large part of the cost of a tiny batch. */
#ifdef __GNUC__
#define LAYERC_IMPL_FIRST(condition) __builtin_expect((condition), 1)
#else
#define LAYERC_IMPL_FIRST(condition) (condition)
#endif

/* The portable path. The matrix is a constant once this is inlined, so its tests cost nothing. */

LAYERC_IMPL_INLINE uint8_t layerc_impl_matrix_cell(layerc_matrix matrix, uint32_t cell) {
    unsigned value = matrix.impl_is_paged ? layerc_impl_paged(matrix.impl_cells, cell, 1)
                                          : ((const uint8_t *)matrix.impl_cells)[cell];
    return (uint8_t)(matrix.impl_layers <= 256 ? value : value & 3);
}

LAYERC_IMPL_INLINE uint8_t layerc_impl_matrix_pair(layerc_matrix matrix, uint32_t a, uint32_t b) {
    return layerc_impl_matrix_cell(matrix, (a << matrix.impl_shift) + b);
}

LAYERC_IMPL_INLINE uint64_t layerc_impl_four_ids(const uint16_t *ids) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    uint64_t four;
    __builtin_memcpy(&four, ids, sizeof four);
    return four;
#else
    return ids[0] | (uint64_t)ids[1] << 16 | (uint64_t)ids[2] << 32 | (uint64_t)ids[3] << 48;
#endif
}

/* Up to 256 layers a cell's number fits in 16 bits, so one shift and one add give four of them. */
LAYERC_IMPL_INLINE void layerc_impl_four_outcomes(layerc_matrix matrix, const uint16_t *a,
                                                  const uint16_t *b, uint8_t *outcomes) {
    if (matrix.impl_layers <= 256) {
        uint64_t cells = (layerc_impl_four_ids(a) << matrix.impl_shift) + layerc_impl_four_ids(b);
        outcomes[0] = layerc_impl_matrix_cell(matrix, (uint16_t)cells);
        outcomes[1] = layerc_impl_matrix_cell(matrix, (uint32_t)cells >> 16);
        outcomes[2] = layerc_impl_matrix_cell(matrix, (uint16_t)(cells >> 32));
        outcomes[3] = layerc_impl_matrix_cell(matrix, (uint16_t)(cells >> 48));
    } else {
        outcomes[0] = layerc_impl_matrix_pair(matrix, a[0], b[0]);
        outcomes[1] = layerc_impl_matrix_pair(matrix, a[1], b[1]);
        outcomes[2] = layerc_impl_matrix_pair(matrix, a[2], b[2]);
        outcomes[3] = layerc_impl_matrix_pair(matrix, a[3], b[3]);
    }
}

LAYERC_IMPL_INLINE size_t layerc_impl_keep(layerc_matrix matrix, const uint16_t *a,
                                           const uint16_t *b, size_t i, uint32_t *indexes,
                                           size_t kept) {
    indexes[kept] = (uint32_t)i;
    return kept + (size_t)(layerc_impl_matrix_pair(matrix, a[i], b[i]) != 0);
}

/* The pairs from `i` on. Wider steps need registers that every call would have to save. */
LAYERC_IMPL_INLINE size_t layerc_impl_keep_rest(layerc_matrix matrix, const uint16_t *a,
                                                const uint16_t *b, size_t i, size_t count,
                                                uint32_t *indexes, size_t kept) {
    if ((count - i) % 2 != 0) {
        kept = layerc_impl_keep(matrix, a, b, i++, indexes, kept);
    }
    for (; i < count; i += 2) {
        kept = layerc_impl_keep(matrix, a, b, i, indexes, kept);
        kept = layerc_impl_keep(matrix, a, b, i + 1, indexes, kept);
    }
    return kept;
}

#ifdef LAYERC_IMPL_AVX2
/* Without tiles, up to 256 layers: each cell is loaded straight into its place in a vector. That
 * needs one store for sixteen pairs, and beats a gather. The places must be constants. */
#define LAYERC_IMPL_INSERT_FOUR(results, first)                                                    \
    four = (layerc_impl_four_ids(a + (first)) << shift) + layerc_impl_four_ids(b + (first));       \
    (results) = _mm_insert_epi8(results, cells[(uint16_t)four], first);                            \
    (results) = _mm_insert_epi8(results, cells[(uint32_t)four >> 16], (first) + 1);                \
    (results) = _mm_insert_epi8(results, cells[(uint16_t)(four >> 32)], (first) + 2);              \
    (results) = _mm_insert_epi8(results, cells[four >> 48], (first) + 3)

LAYERC_IMPL_VECTOR LAYERC_IMPL_INLINE __m128i layerc_impl_sixteen(const signed char *cells,
                                                                  unsigned shift, const uint16_t *a,
                                                                  const uint16_t *b) {
    __m128i found = _mm_setzero_si128();
    uint64_t four;
    LAYERC_IMPL_INSERT_FOUR(found, 0);
    LAYERC_IMPL_INSERT_FOUR(found, 4);
    LAYERC_IMPL_INSERT_FOUR(found, 8);
    LAYERC_IMPL_INSERT_FOUR(found, 12);
    return found;
}

/* `count` is at least 16. The last sixteen overlap those before them. */
LAYERC_IMPL_VECTOR static inline void
layerc_impl_outcomes_by_sixteens(const void *cells, unsigned shift, const uint16_t *a,
                                 const uint16_t *b, size_t count, uint8_t *outcomes) {
    size_t last = count - 16;
    for (size_t i = 0; i < last; i += 16) {
        _mm_storeu_si128((__m128i *)(void *)(outcomes + i),
                         layerc_impl_sixteen((const signed char *)cells, shift, a + i, b + i));
    }
    _mm_storeu_si128((__m128i *)(void *)(outcomes + last),
                     layerc_impl_sixteen((const signed char *)cells, shift, a + last, b + last));
}

LAYERC_IMPL_VECTOR static inline size_t
layerc_impl_interacting_by_sixteens(const void *cells, unsigned shift, const uint16_t *a,
                                    const uint16_t *b, size_t count, uint32_t *indexes) {
    layerc_matrix matrix = {cells, LAYERC_IMPL_NULL, 256, shift, false};
    uint32_t *end = indexes;
    size_t i = 0;
    for (; i + 16 <= count; i += 16) {
        __m128i found = layerc_impl_sixteen((const signed char *)cells, shift, a + i, b + i);
        uint32_t bits = (uint32_t)_mm_movemask_epi8(_mm_cmpgt_epi8(found, _mm_setzero_si128()));
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 0);
        end = layerc_impl_keep_eight(end, bits, (uint32_t)i, 8);
    }
    return layerc_impl_keep_rest(matrix, a, b, i, count, indexes, (size_t)(end - indexes));
}
#endif

LAYERC_IMPL_INLINE void layerc_impl_check_batch(layerc_matrix matrix, const uint16_t *a,
                                                const uint16_t *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        layerc_impl_check(a[i], matrix.impl_layers);
        layerc_impl_check(b[i], matrix.impl_layers);
    }
}

LAYERC_IMPL_INLINE void layerc_batch_outcomes(layerc_matrix matrix, const uint16_t *a,
                                              const uint16_t *b, size_t count, uint8_t *outcomes) {
    layerc_impl_check_batch(matrix, a, b, count);
    if (LAYERC_IMPL_FIRST(count - 1 < 3)) {
        outcomes[0] = layerc_impl_matrix_pair(matrix, a[0], b[0]);
        if (count > 1) {
            outcomes[1] = layerc_impl_matrix_pair(matrix, a[1], b[1]);
        }
        if (count > 2) {
            outcomes[2] = layerc_impl_matrix_pair(matrix, a[2], b[2]);
        }
        return;
    }
#ifdef LAYERC_IMPL_BLOCK
    if (layerc_impl_use_vectors(matrix, count)) {
        layerc_impl_vector_outcomes(matrix.impl_tiles, a, b, count, outcomes);
        return;
    }
#endif
#ifdef LAYERC_IMPL_AVX2
    if (count >= 32 && matrix.impl_layers <= 256 && LAYERC_IMPL_HAS_VECTORS) {
        layerc_impl_outcomes_by_sixteens(matrix.impl_cells, matrix.impl_shift, a, b, count,
                                         outcomes);
        return;
    }
#endif
    if (count > 0) {
        size_t last = count - 4; /* these four may overlap those before them */
        for (size_t i = 0; i < last; i += 4) {
            layerc_impl_four_outcomes(matrix, a + i, b + i, outcomes + i);
        }
        layerc_impl_four_outcomes(matrix, a + last, b + last, outcomes + last);
    }
}

LAYERC_IMPL_INLINE size_t layerc_batch_interacting(layerc_matrix matrix, const uint16_t *a,
                                                   const uint16_t *b, size_t count,
                                                   uint32_t *indexes) {
    layerc_impl_check_batch(matrix, a, b, count);
    if (LAYERC_IMPL_FIRST(count - 1 < 3)) {
        size_t kept = layerc_impl_keep(matrix, a, b, 0, indexes, 0);
        if (count > 1) {
            kept = layerc_impl_keep(matrix, a, b, 1, indexes, kept);
        }
        return count > 2 ? layerc_impl_keep(matrix, a, b, 2, indexes, kept) : kept;
    }
    if (LAYERC_IMPL_FIRST(count < 16)) {
        return layerc_impl_keep_rest(matrix, a, b, 0, count, indexes, 0);
    }
#ifdef LAYERC_IMPL_BLOCK
    /* Two blocks for little more than one block's pairs would not pay. */
    if (count >= LAYERC_IMPL_BLOCK * 3 / 2 && layerc_impl_use_vectors(matrix, count)) {
        return layerc_impl_vector_interacting(matrix.impl_tiles, a, b, count, indexes);
    }
#endif
#ifdef LAYERC_IMPL_AVX2
    if (matrix.impl_layers <= 256 && LAYERC_IMPL_HAS_VECTORS) {
        return layerc_impl_interacting_by_sixteens(matrix.impl_cells, matrix.impl_shift, a, b,
                                                   count, indexes);
    }
#endif
    return layerc_impl_keep_rest(matrix, a, b, 0, count, indexes, 0);
}

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#endif
