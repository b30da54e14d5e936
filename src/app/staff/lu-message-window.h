/* Sends an order or a report, or lets the umpire tell a room something. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_MESSAGE_WINDOW (lu_message_window_get_type ())
G_DECLARE_FINAL_TYPE (LuMessageWindow, lu_message_window, LU, MESSAGE_WINDOW, AdwWindow)

/* @sender is the name of the leader who is offered first, or NULL. */
void lu_message_window_present (GtkWindow *parent, LuSession *session, const char *sender);
