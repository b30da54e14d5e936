/* Real pointer and key events, through xdotool. Points are pixels of the screen. */
#pragma once

#include "base/lu-vec.h"

typedef enum
{
  LU_WHEEL_UP = 4,
  LU_WHEEL_DOWN = 5,
} LuWheel;

void lu_input_point (LuVec at);
void lu_input_click (LuVec at);
void lu_input_drag (LuVec from, LuVec to);
void lu_input_scroll (LuWheel wheel, int notches);

/* @keys are pressed in turn: "ctrl+a Delete". */
void lu_input_press (const char *keys);
void lu_input_type (const char *text);

/* There is no window manager, so these do its work on the window whose title matches @title. */
void lu_input_focus_window (const char *title);
void lu_input_resize_window (const char *title, LuVec size);
void lu_input_measure_window (const char *title, LuVec *corner, LuVec *size);
void lu_input_await_no_window (const char *title);
