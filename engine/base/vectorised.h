#pragma once

/// For a function whose loop runs over a whole city or log: it is compiled for AVX2 too, and the processor
/// picks. There is no fused multiply-add in either, so both give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define ENTREE_VECTORISED __attribute__((target_clones("avx2", "default"), optimize("O3")))
#else
#define ENTREE_VECTORISED
#endif
