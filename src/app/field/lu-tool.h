/* What the pointer does on the field. The canvas has one tool at a time; the tool turns gestures
 * into orders, and says what to draw and which buttons to offer meanwhile. */
#pragma once

#include "app/lu-session.h"
#include "draw/lu-players-scene.h"

#include <gtk/gtk.h>

typedef struct _LuCanvas LuCanvas;

#define LU_TYPE_TOOL (lu_tool_get_type ())

G_DECLARE_DERIVABLE_TYPE (LuTool, lu_tool, LU, TOOL, GObject)

/* Its pieces are good only during the call that it is passed to. */
typedef struct
{
  LuVec at;
  double pixel; /* inches */
  GdkModifierType modifiers;
  const LuPiece *piece; /* under it, or NULL */
  GArray *tag;          /* the ids of the label under it, or NULL */
  double reach;         /* inches within which it finds things; a finger is wider than a mouse */
} LuPointer;

typedef void (*LuPointerFunc) (LuTool *self, const LuPointer *pointer);

/* A button under the field, and its key. */
typedef struct
{
  const char *label;
  guint key;
  void (*run) (LuTool *tool); /* or NULL, if the tool takes the key itself */
  gboolean suggested;
  gboolean active;  /* it is a toggle that is on */
  GMenuModel *menu; /* shown instead of running anything */
} LuOffer;

/* Any of its methods may be NULL. */
struct _LuToolClass
{
  GObjectClass parent_class;

  /* What it draws is for the umpire's own screen, and is shown nowhere else. */
  gboolean is_secret;

  void (*click) (LuTool *self, const LuPointer *pointer);
  void (*begin_drag) (LuTool *self, const LuPointer *start);
  void (*end_drag) (LuTool *self, const LuPointer *pointer);

  /* Escape, or a drag that was broken off. */
  void (*cancel) (LuTool *self);

  /* The umpire is going on to something else: enter whatever would otherwise be lost. */
  void (*commit) (LuTool *self);

  /* The session has changed, or its outlook. */
  void (*refresh) (LuTool *self);

  /* Returns whether it has a use for a key that none of its offers has. */
  gboolean (*press) (LuTool *self, guint key);

  /* This is painted in the place of the table, at @scale pixels to the inch. */
  void (*draw_all) (LuTool *self, LuScene *scene, double scale);

  /* These two are painted once, with the table, under and over its pieces. */
  void (*draw_under) (LuTool *self, LuScene *scene);
  void (*draw_over) (LuTool *self, LuScene *scene);

  /* This is painted whenever the pointer moves; @pointer is NULL when it is elsewhere. */
  void (*draw_live) (LuTool *self, LuScene *scene, const LuPointer *pointer);

  /* Fills in what the players may follow. They see nothing of a tool that has no cue. */
  void (*cue) (LuTool *self, LuCue *cue);

  /* Returns a line of guidance, and adds LuOffer to @offers. */
  char *(*describe) (LuTool *self, GArray *offers);

  /* A widget of its own to show beside the offers. */
  GtkWidget *(*get_controls) (LuTool *self);
};

gpointer lu_tool_new (GType type, LuCanvas *canvas);

/* The one that a canvas begins with, and goes back to. */
LuTool *lu_tool_new_plain (LuCanvas *canvas);

/* The tool that fires @gun, or else one that moves it. */
LuTool *lu_tool_new_for_gun (LuCanvas *canvas, const LuPiece *gun);

LuCanvas *lu_tool_get_canvas (gpointer self);
LuSession *lu_tool_get_session (gpointer self);
const LuBattle *lu_tool_get_battle (gpointer self);
const LuTable *lu_tool_get_table (gpointer self);

/* Good until the tool is next used. */
LuCue lu_tool_get_cue (LuTool *self);

/* Its still drawing and its offers are out of date. */
void lu_tool_changed (gpointer self);

/* Gives the canvas back to plain selecting. */
void lu_tool_leave (LuTool *self);

/* The offers own copies of their labels, and take their menus. */
GArray *lu_offers_new (void);
void lu_offers_add (GArray *offers, const LuOffer *offer);

/* Tools keep interned names, which outlast the table; this gives those that are still mirrored. */
GPtrArray *lu_names_resolve (GPtrArray *names, const LuTable *table);
void lu_names_toggle (GPtrArray *names, const LuPiece *piece);
