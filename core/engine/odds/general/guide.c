#include "odds/general/guide.h"

#include <stdlib.h>
#include <string.h>

enum { OFFER_WORK = 20, SCALING_WORK = 6, LIST_WORK = 60, MOST_ROUNDS = 40, UNIT_BITS = 36 };

/* Leaves guide->order by demand. Returns how many offers there are; -1 if there is no memory. */
static long list_offers(sb_guide *guide, const sb_demands *demands) {
    uint32_t counts[SB_MAX_DEMANDS] = {0};
    size_t total = 0;
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_listed_place *place = sb_place_at(demands, index);
        for (int i = 0; i < place->supply_count; i++) {
            counts[sb_supplies_of(demands, place)[i].demand]++;
        }
        total += place->supply_count;
    }
    if (!sb_store_reserve(&guide->offers, total * sizeof(sb_offer), 0)) {
        return -1;
    }
    sb_offer *next = guide->offers.bytes;
    for (int demand = 0; demand < demands->count; next += counts[demand++]) {
        guide->order[demand] = (sb_offers){.list = next, .demand = (uint16_t)demand};
    }
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_listed_place *place = sb_place_at(demands, index);
        for (int i = 0; i < place->supply_count; i++) {
            const sb_supply supply = sb_supplies_of(demands, place)[i];
            sb_offers *offers = &guide->order[supply.demand];
            if (supply.demand != demands->first_told - 1) {
                offers->list[offers->count++] = (sb_offer){.place = index, .amount = supply.amount};
            }
        }
    }
    return (long)total - demands->place_count;
}

/* Fills in each offer's reach, and the list's unit and total. Returns the largest amount. */
static uint32_t add_up(sb_offers *offers, const sb_logarithm *promises) {
    sb_logarithm most = promises[offers->list[0].place];
    for (uint32_t i = 1; i < offers->count; i++) {
        most = promises[offers->list[i].place] > most ? promises[offers->list[i].place] : most;
    }
    offers->unit = most - SB_BITS(UNIT_BITS);
    uint64_t reach = 0;
    uint32_t largest = 1;
    for (sb_offer *offer = offers->list; offer < offers->list + offers->count; offer++) {
        reach += sb_exp2(promises[offer->place] - offers->unit) * offer->amount;
        offer->reach = reach;
        largest = offer->amount > largest ? offer->amount : largest;
    }
    offers->total = offers->unit + sb_log2(reach);
    return largest;
}

/* One round. Returns the largest change. */
static sb_logarithm scale(sb_guide *guide, const sb_demands *demands) {
    sb_logarithm *promises = guide->promises.bytes;
    sb_logarithm largest = 0;
    for (sb_offers *offers = guide->order; offers < guide->order + demands->count; offers++) {
        if (offers->count == 0) {
            continue;
        }
        /* A place that supplies several units takes the change as often, so it must be smaller. */
        const uint32_t amount = add_up(offers, promises);
        const sb_logarithm change =
            (sb_log2(demands->wanted[offers->demand]) - offers->total) * 2 / (amount + 1);
        for (uint32_t i = 0; i < offers->count; i++) {
            promises[offers->list[i].place] += change * offers->list[i].amount;
        }
        largest = llabs(change) > largest ? llabs(change) : largest;
    }
    return largest;
}

static void keep_unexplaining(sb_offers *offers, const sb_demands *demands) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < offers->count; i++) {
        if (sb_place_at(demands, offers->list[i].place)->supply_count == 2) {
            offers->list[kept++] = offers->list[i];
        }
    }
    offers->count = kept;
}

static int compare_offers(const void *first_offers, const void *second_offers) {
    const sb_offers *first = first_offers;
    const sb_offers *second = second_offers;
    return first->count != second->count ? (first->count < second->count ? -1 : 1)
                                         : first->demand - second->demand;
}

static void put_in_order(sb_guide *guide, const sb_demands *demands) {
    const int kinds = demands->first_told - 1;
    const size_t told = (size_t)(demands->count - demands->first_told);
    sb_offers by_kind[SB_MAX_SHIPS + 1];
    memcpy(by_kind, guide->order, (size_t)kinds * sizeof *by_kind);
    memmove(guide->order, guide->order + demands->first_told, told * sizeof *guide->order);
    qsort(guide->order, told, sizeof *guide->order, compare_offers);
    guide->count = (int)told;
    for (int kind = 1; kind <= kinds; kind++) {
        guide->order[guide->count] = by_kind[kind % kinds];
        keep_unexplaining(&guide->order[guide->count++], demands);
    }
    const sb_logarithm *promises = guide->promises.bytes;
    for (sb_offers *offers = guide->order; offers < guide->order + guide->count; offers++) {
        for (sb_offer *offer = offers->list; offer < offers->list + offers->count; offer++) {
            offer->promise =
                promises[offer->place] + (offer->amount > 1 ? sb_log2(offer->amount) : 0);
        }
        if (offers->count > 0) {
            add_up(offers, promises);
        }
    }
}

bool sb_guide_make(sb_guide *guide, const sb_demands *demands, uint64_t effort, uint64_t *work) {
    const size_t size = (size_t)demands->place_count * sizeof(sb_logarithm);
    const long offers = list_offers(guide, demands);
    if (offers < 0 || !sb_store_reserve(&guide->promises, size, 0)) {
        return false;
    }
    memset(guide->promises.bytes, 0, size);
    const uint64_t round_work =
        (uint64_t)(SCALING_WORK * offers + LIST_WORK * (long)demands->count);
    uint64_t rounds = 1;
    while (scale(guide, demands) > SB_BITS(1) / 32 && rounds < MOST_ROUNDS &&
           (rounds < 2 || rounds * round_work < effort / 10)) {
        rounds++;
    }
    put_in_order(guide, demands);
    *work += OFFER_WORK * (uint64_t)offers + rounds * round_work;
    return true;
}

void sb_guide_free(sb_guide *guide) {
    sb_store_free(&guide->offers);
    sb_store_free(&guide->promises);
}
