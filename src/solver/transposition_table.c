#include "solver/transposition_table.h"

#include <sys/mman.h>

enum { FIRST_SLOT_COUNT = 256, BYTES_PER_SLOT = 192 };

bool table_init(Transpositions *table, size_t bytes) {
    uint32_t most_slots = FIRST_SLOT_COUNT;
    while ((size_t)most_slots * 2 * BYTES_PER_SLOT <= bytes) {
        most_slots *= 2;
    }
    char *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return false;
    }
#ifdef MADV_HUGEPAGE
    (void)madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    /* The slots of every size lie end to end, so that growing copies from one to the next. */
    const size_t slot_bytes = 2 * sizeof(Slot) * most_slots;
    *table = (Transpositions){
        .most_slots = most_slots,
        .blocks = (Block *)(void *)(memory + slot_bytes),
        .most_blocks = (uint32_t)((bytes - slot_bytes) / sizeof(Block)),
        .memory = memory,
        .bytes = bytes,
    };
    table_clear(table);
    return true;
}

void table_release(Transpositions *table) {
    (void)munmap(table->memory, table->bytes);
}

static void use_empty_slots(Transpositions *table, uint32_t count) {
    table->slots = (Slot *)table->memory + count;
    table->slot_count = count;
    memset(table->slots, 0, count * sizeof(Slot));
}

void table_clear(Transpositions *table) {
    use_empty_slots(table, FIRST_SLOT_COUNT);
    table->slots_used = table->exchanges = 0;
    table->blocks_used = 1; /* block 0 stands for "none" */
    memset(table->spare, 0, sizeof table->spare);
}

static void double_slots(Transpositions *table) {
    const Slot *old = table->slots;
    const uint32_t old_count = table->slot_count;
    use_empty_slots(table, old_count * 2);
    for (uint32_t i = 0; i < old_count; i++) {
        if (old[i].shape) {
            *table_slot(table, old[i].shape) = old[i];
        }
    }
}

/* The first of `count` blocks, a power of two; 0 if the table is full. */
static uint32_t take_blocks(Transpositions *table, uint32_t count) {
    uint32_t *spare = &table->spare[__builtin_ctz(count)];
    uint32_t first = *spare;
    if (first) {
        *spare = (uint32_t)table->blocks[first].side[0];
    } else if (table->blocks_used + count <= table->most_blocks) {
        first = table->blocks_used;
        table->blocks_used += count;
    }
    return first;
}

static bool lengthen(Transpositions *table, Slot *slot) {
    const uint32_t full = slot->count / LANES;
    if ((full & (full - 1)) == 0) {
        const uint32_t first = take_blocks(table, full ? 2 * full : 1);
        if (!first) {
            return false;
        }
        if (full) {
            uint32_t *spare = &table->spare[__builtin_ctz(full)];
            memcpy(&table->blocks[first], &table->blocks[slot->first], full * sizeof(Block));
            table->blocks[slot->first].side[0] = *spare;
            *spare = slot->first;
        }
        slot->first = first;
    }
    /* An unused lane settles no need, so it never matches. */
    table->blocks[slot->first + full] = (Block){.mask = ~(Lanes){0}};
    return true;
}

Slot *table_make_room(Transpositions *table, uint64_t shape) {
    /* While there is room, the slots are kept sparse so that the first one tried is the right one.
     */
    if (table->slots_used * (table->slot_count < table->most_slots ? 4 : 2) >= table->slot_count) {
        if (table->slot_count < table->most_slots) {
            double_slots(table);
        } else {
            table_clear(table);
        }
    }
    Slot *slot = table_slot(table, shape);
    if (!lengthen(table, slot)) {
        table_clear(table);
        return table_make_room(table, shape);
    }
    table->slots_used += slot->shape == 0;
    slot->shape = shape;
    return slot;
}

void table_bring_forward(Transpositions *table, Block *block, int lane, const Block *end) {
    Block *ahead = block + (end - block) * 3 / 4;
    const int other = (int)(table->exchanges++ % LANES);
    const Block was = *block;
    block->side[lane] = ahead->side[other];
    block->late[lane] = ahead->late[other];
    block->mask[lane] = ahead->mask[other];
    ahead->side[other] = was.side[lane];
    ahead->late[other] = was.late[lane];
    ahead->mask[other] = was.mask[lane];
}
