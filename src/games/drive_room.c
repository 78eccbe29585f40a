#include "games/drive_room.h"

#include <glib.h>
#include <math.h>

int style_of_player(int player, Level level) {
    static const uint8_t styles[DRIVE_PLAYERS + 1] = {0, 0, 3, 2, 3, 2, 4, 3, 1,
                                                      3, 2, 4, 2, 3, 1, 2, 4};
    static const int best[LEVELS] = {2, 3, 4};
    return MIN(styles[player], best[level]);
}

int room_table_of(const Room *room, int player) {
    for (int table = 0;; table++) {
        FOR_EACH_SEAT (seat) {
            if (room->seated[table][seat] == player) {
                return table;
            }
        }
    }
}

/* Seats are named from the learner's, at whatever table that is. */
static void seat_learner_south(Room *room) {
    uint8_t *seated = room->seated[room_table_of(room, LEARNERS_NUMBER)];
    while (seated[SOUTH] != LEARNERS_NUMBER) {
        const uint8_t north = seated[NORTH];
        for (Seat seat = NORTH; seat < WEST; seat++) {
            seated[seat] = seated[seat + 1];
        }
        seated[WEST] = north;
    }
}

/* One winner goes up a table and one down. The losers stay, and each partners a newcomer. */
static void move_winners(Room *room, const int row[DRIVE_TABLES]) {
    const Room before = *room;
    for (int table = 0; table < DRIVE_TABLES; table++) {
        const uint8_t *seated = before.seated[table];
        const Seat winner = row[table] > BOOK ? NORTH : EAST;
        room->seated[(table + 1) % DRIVE_TABLES][NORTH] = seated[winner];
        room->seated[(table + DRIVE_TABLES - 1) % DRIVE_TABLES][EAST] =
            seated[seat_partner(winner)];
        room->seated[table][SOUTH] = seated[seat_after(winner, 1)];
        room->seated[table][WEST] = seated[seat_after(winner, 3)];
    }
    seat_learner_south(room);
}

static void mark_cards(Room *room, const int row[DRIVE_TABLES]) {
    const int in_all = row[0] + row[1] + row[2] + row[3];
    for (int table = 0; table < DRIVE_TABLES; table++) {
        const double above = row[table] - (double)(in_all - row[table]) / (DRIVE_TABLES - 1);
        FOR_EACH_SEAT (seat) {
            const bool is_first_pair = two_partnerships.side[seat] == 0;
            room->tricks[room->seated[table][seat]] +=
                is_first_pair ? row[table] : HAND_SIZE - row[table];
            room->skill[room->seated[table][seat]] += is_first_pair ? above : -above;
        }
    }
}

Room room_after(const ScoreSheet *sheet, int deals) {
    Room room = {0};
    for (int player = 0; player < DRIVE_PLAYERS; player++) {
        room.seated[player / SEATS][seat_after(SOUTH, player)] = (uint8_t)(player + 1);
    }
    for (int deal = 0; deal < deals; deal++) {
        mark_cards(&room, sheet->rows[deal]);
        move_winners(&room, sheet->rows[deal]);
    }
    return room;
}

int room_place_by_tricks(const Room *room, int player) {
    int place = 1;
    for (int other = 1; other <= DRIVE_PLAYERS; other++) {
        place += room->tricks[other] > room->tricks[player];
    }
    return place;
}

/* Skill is a whole number of thirds. */
int room_place_by_skill(const Room *room, int player) {
    int place = 1;
    for (int other = 1; other <= DRIVE_PLAYERS; other++) {
        place += lround(3 * room->skill[other]) > lround(3 * room->skill[player]);
    }
    return place;
}
