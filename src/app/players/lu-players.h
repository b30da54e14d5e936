/* What the players are shown of one battle, and where. It emits "changed". */
#pragma once

#include "app/clock/lu-timekeeper.h"
#include "app/field/lu-canvas.h"
#include "app/players/lu-projector.h"
#include "battle/lu-curtain.h"

#define LU_TYPE_PLAYERS (lu_players_get_type ())

G_DECLARE_FINAL_TYPE (LuPlayers, lu_players, LU, PLAYERS, GObject)

typedef struct
{
  gboolean open;
  GdkMonitor *monitor; /* NULL only if there is none */
  gboolean projects;   /* overlays on the floor, instead of the field on a screen */
  gboolean places;     /* with the country and the men */
  gboolean calibrating;
  LuCurtain curtain;
} LuShowing;

/* Let it go before @canvas and @keeper do; that closes its window. */
LuPlayers *lu_players_new (LuCanvas *canvas, LuTimekeeper *keeper);

LuShowing lu_players_get_showing (LuPlayers *self);
void lu_players_show (LuPlayers *self, LuShowing showing);

/* Good until the next "changed". */
const LuPublic *lu_players_get_seen (LuPlayers *self);

/* Whether the umpire's window is on that monitor too. */
gboolean lu_players_covers_umpire (LuPlayers *self);

LuCanvas *lu_players_get_canvas (LuPlayers *self);
LuTimekeeper *lu_players_get_keeper (LuPlayers *self);
LuProjector *lu_players_get_projector (LuPlayers *self);
