/* Every use of the dialogs that later releases of GTK and libadwaita have replaced. */
#pragma once

#include "base/lu-base.h"

#include <adwaita.h>

typedef void (*LuFileFunc) (GtkWindow *parent, GFile *file);

/* @chosen is not called if the umpire cancels. */
void lu_dialog_choose_battle (GtkWindow *parent, LuFileFunc chosen);
void lu_dialog_choose_new_file (GtkWindow *parent, const char *name, LuFileFunc chosen);

void lu_dialog_error (GtkWindow *parent, const char *heading, const char *cause);

/* Asks what to do with a battle that could not be saved. */
void lu_dialog_unsaved (GtkWindow *parent,
                        const char *cause,
                        void (*save_elsewhere) (GtkWindow *parent),
                        void (*discard) (GtkWindow *parent));

void lu_dialog_about (GtkWindow *parent);
