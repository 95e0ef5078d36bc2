// What fighters are called, what colour they are and what they can say.
#include "engine/games/raycaster/hud.h"
#include "engine/match/player_colour.h"

const char *hud_name(const struct hud *hud, int who, char spare[HUD_NAME_SIZE])
{
    static const char *const drones[DRONES] = {"Rivet", "Gasket", "Cog"};
    return who < PLAYERS_MAX ? hud_player_name(hud->view, who, spare) : drones[who - PLAYERS_MAX];
}

// Drones have one viewer, and borrow the colours that follow that player's.
uint32_t hud_colour(const struct hud *hud, int who)
{
    int slot = who < PLAYERS_MAX ? who : (hud->view->player + 1 + who) % PLAYERS_MAX;
    return IMAGE_OPAQUE | player_colour(slot);
}

// In the order of the D-pad's buttons.
const char *hud_chat_line(int line)
{
    static const char *const lines[CHAT_LINES] = {"Nice shot!", "Good game!", "Oops!", "Catch me!"};
    return lines[line];
}
