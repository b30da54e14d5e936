/* Real pointer and key events, through xdotool. Points are pixels of the screen. */
#pragma once

#include "base/lu-vec.h"

typedef enum
{
  LU_WHEEL_UP = 4,
  LU_WHEEL_DOWN = 5,
} LuWheel;

void lu_input_point (LuVec at);

/* Takes the pointer out of the way. While it is over the place of a popover that has closed, GTK
 * makes up a motion for that popover after each layout, and a click that follows one is lost. A
 * hand sends more motions before it clicks; a pointer that jumps must start from elsewhere. */
void lu_input_park (void);

void lu_input_click (LuVec at);
void lu_input_click_secondary (void);
void lu_input_drag (LuVec from, LuVec to);
void lu_input_scroll (LuWheel wheel, int notches);

/* @keys are pressed in turn: "ctrl+a Delete". */
void lu_input_press (const char *keys);
void lu_input_type (const char *text);

/* Quickly, and then Return. */
void lu_input_enter (const char *text);

/* The clicks, drags and keys so far. */
guint lu_input_count_gestures (void);

/* There is no window manager, so these do its work on the window whose title matches @title. */
void lu_input_focus_window (const char *title);
void lu_input_move_window (const char *title, LuVec corner);
void lu_input_resize_window (const char *title, LuVec size);
void lu_input_measure_window (const char *title, LuVec *corner, LuVec *size);
void lu_input_await_no_window (const char *title);

/* In the file chooser that has this @title. */
void lu_input_choose_file (const char *title, const char *path);
