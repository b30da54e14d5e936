/* The task in hand with its odds and dice, and the tasks that are still to be judged. */
#pragma once

#include "app/combat/lu-bout.h"
#include "app/lu-session.h"

#include <gtk/gtk.h>

#define LU_TYPE_AGENDA_CARD (lu_agenda_card_get_type ())

G_DECLARE_FINAL_TYPE (LuAgendaCard, lu_agenda_card, LU, AGENDA_CARD, GtkBox)

/* @bout may be NULL. */
void lu_agenda_card_show (LuAgendaCard *self, LuSession *session, const LuBout *bout);
