/* Work for an optimising compiler, with no headers, so that it is the same on every computer. */
#define ONE(name)                                                                                              \
    int sort##name(int* values, int count) {                                                                   \
        int moves = __COUNTER__;                                                                               \
        for (int gap = count / 2; gap > 0; gap /= 2)                                                           \
            for (int end = gap; end < count; ++end)                                                            \
                for (int at = end; at >= gap && values[at - gap] > values[at]; at -= gap, ++moves) {           \
                    const int held = values[at];                                                               \
                    values[at] = values[at - gap];                                                             \
                    values[at - gap] = held;                                                                   \
                }                                                                                              \
        return moves;                                                                                          \
    }
#define FOUR(name) ONE(name##a) ONE(name##b) ONE(name##c) ONE(name##d)
#define SIXTEEN(name) FOUR(name##a) FOUR(name##b) FOUR(name##c) FOUR(name##d)
#define SIXTY_FOUR(name) SIXTEEN(name##a) SIXTEEN(name##b) SIXTEEN(name##c) SIXTEEN(name##d)

SIXTY_FOUR(a)
SIXTY_FOUR(b)
