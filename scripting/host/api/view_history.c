#include "host/api/view_history.h"

#include "host/api/values.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"
#include "rules/names.h"

enum { TABLE_PRICE = 20 };

/* What is told of the ship that was struck. */
static void set_ship(lua_State *lua, const sb_reply *reply) {
    if (reply->label != SB_NO_KIND && sb_sees_house_rules(lua)) {
        sb_push_label(lua, reply->label);
        lua_setfield(lua, -2, "label");
    }
    if (reply->ship.size > 0) {
        sb_push_ship_cells(lua, reply->ship);
        lua_setfield(lua, -2, "ship");
    }
}

/* What a volley's totals say of each cell that they answer for. */
static sb_mark pooled_mark(const sb_reply *replies, int count) {
    bool missed = false;
    bool struck = false;
    for (int i = 0; i < count; i++) {
        missed |= replies[i].pooled && replies[i].answer == SB_MISS;
        struck |= replies[i].pooled && replies[i].answer != SB_MISS;
    }
    return !struck ? SB_MARK_MISS : missed ? SB_MARK_SHOT : SB_MARK_HIT;
}

static void push_shots(lua_State *lua, const sb_reply *replies, int count) {
    const sb_mark pooled = pooled_mark(replies, count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        const sb_reply *reply = &replies[i];
        lua_createtable(lua, 0, 2);
        sb_push_cell(lua, sb_rules_of(lua), reply->cell);
        lua_setfield(lua, -2, "cell");
        sb_set_text(lua, "answer",
                    reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer]);
        if (reply->backfire != SB_UNFIRED) {
            sb_set_text(lua, "backfire", sb_answer_words[reply->backfire]);
        }
        if (!reply->pooled) {
            set_ship(lua, reply);
        }
        lua_rawseti(lua, -2, i + 1);
    }
}

static void push_totals(lua_State *lua, const sb_reply *replies, int count) {
    sb_charge(lua, TABLE_PRICE * (uint64_t)count);
    lua_createtable(lua, count, 0);
    for (int i = 0, listed = 0; i < count; i++) {
        if (replies[i].pooled) {
            lua_createtable(lua, 0, 1);
            sb_set_text(lua, "answer", sb_answer_words[replies[i].answer]);
            set_ship(lua, &replies[i]);
            lua_rawseti(lua, -2, ++listed);
        }
    }
}

static void push_event(lua_State *lua, const sb_view *view, const sb_entry *entry) {
    sb_charge(lua, TABLE_PRICE * (uint64_t)(1 + entry->shot_count));
    lua_createtable(lua, 0, 3);
    sb_set_text(lua, "by", entry->seat == view->seat ? "me" : "enemy");
    sb_set_text(lua, "kind", sb_move_words[entry->kind]);
    if (entry->kind == SB_MOVE_REVEAL) {
        sb_push_cell(lua, view->rules, entry->revealed);
        lua_setfield(lua, -2, "cell");
        return;
    }
    const sb_reply *replies = view->log->shots + entry->first_shot;
    push_shots(lua, replies, entry->shot_count);
    lua_setfield(lua, -2, "shots");
    if (view->rules->totals) {
        push_totals(lua, replies, entry->shot_count);
        lua_setfield(lua, -2, "totals");
    }
}

void sb_push_history(lua_State *lua, int events) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    sb_charge(lua, (uint64_t)events);
    lua_createtable(lua, events, 0);
    int count = 0;
    for (const sb_entry *entry = view->log->entries; entry < view->log->entries + events; entry++) {
        if (entry->kind == SB_MOVE_FIRE || entry->kind == SB_MOVE_REVEAL) {
            push_event(lua, view, entry);
            lua_rawseti(lua, -2, ++count);
        }
    }
}
