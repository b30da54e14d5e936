/* The umpire at the real window: what he does to it, and what he finds in it and in its log. Names
 * and labels are globs, as in lu-widgets.h. */
#pragma once

#include "document/lu-document.h"
#include "draw/lu-view.h"
#include "lu-input.h"
#include "lu-scratch.h"
#include "lu-trial.h"
#include "lu-widgets.h"

typedef struct
{
  LuScratch *home;
  int scale; /* pixels of the screen to one of the toolkit's */
  GSubprocess *program;
  LuVec origin; /* of the window's contents, on the screen */

  LuVec field_corner;
  LuView view; /* a test that zooms or turns the window's view does the same to this */

  char *log_path;
  LuDocument *log;
  const LuBattle *battle; /* as it was last found in the log */
} LuDesk;

LuDesk *lu_desk_new (void);

/* Quits, if the program is running. */
void lu_desk_free (LuDesk *self);

/* Takes @battle, and saves it as the log that the program will be started on. */
void lu_desk_save (LuDesk *self, LuBattle *battle);

/* Starts the program on @file, or at its start page if that is NULL. */
void lu_desk_start (LuDesk *self, const char *file);

/* Saves @battle, starts the program on it and finds the field. */
void lu_desk_open (LuDesk *self, LuBattle *battle);

/* Likewise on the log as it stands. */
void lu_desk_reopen (LuDesk *self);

/* By Ctrl+Q. The program must end with success, so it has given no warning. */
void lu_desk_quit (LuDesk *self);

/* Of an open battle's window, with its border. */
void lu_desk_resize (LuDesk *self, LuVec size);

/* By Escape. @title is a regular expression. */
void lu_desk_close_dialog (LuDesk *self, const char *title);

/* Widgets */

void lu_desk_await_label (LuDesk *self, const char *label);
void lu_desk_await_no_label (LuDesk *self, const char *label);
void lu_desk_click_widget (LuDesk *self, AtspiRole role, const char *name);
void lu_desk_click_button (LuDesk *self, const char *name);
void lu_desk_click_label (LuDesk *self, const char *label);

/* Types @order into the order bar, waits for it to be saved, and leaves the bar. */
void lu_desk_give (LuDesk *self, const char *order);

/* Likewise for several, which it types as fast as the bar can take them. */
void lu_desk_give_all (LuDesk *self, GPtrArray *orders);

/* The field, in inches */

LuVec lu_desk_locate (LuDesk *self, const char *piece);

/* The middle of the label of the group that @piece is in, while nothing else is drawn. */
LuVec lu_desk_locate_tag (LuDesk *self, const char *piece);
void lu_desk_point (LuDesk *self, LuVec at);
void lu_desk_click (LuDesk *self, LuVec at);
void lu_desk_drag (LuDesk *self, LuVec from, LuVec to);
void lu_desk_click_piece (LuDesk *self, const char *piece);
void lu_desk_drag_piece (LuDesk *self, const char *piece, LuVec by);

/* The log */

/* The path of a log in the folder of battles, or NULL. */
char *lu_desk_find_new_log (LuDesk *self);

/* Waits for the log of a battle begun from the start page, and finds its field. */
void lu_desk_await_new_battle (LuDesk *self);

/* Waits for the log to change, and to have @steps more entries in force than it had. */
void lu_desk_await_save (LuDesk *self, int steps);

const LuLine *lu_desk_get_last_line (LuDesk *self);

/* Waits for one more entry, which must have no fault. */
void lu_desk_await_legal_order (LuDesk *self);

/* To within what a pointer can do. */
#define lu_assert_stands(desk, piece, at) lu_desk_expect_at (G_STRLOC, desk, piece, at)
void lu_desk_expect_at (const char *where, LuDesk *self, const char *piece, LuVec at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDesk, lu_desk_free)
