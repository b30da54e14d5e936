/* What the page of a battle and that of a Kriegsspiel share: the session, the field with its bars,
 * and the actions and keys that need no more than those. */

#pragma once

#include "app/field/lu-order-bar.h"
#include "app/field/lu-tool-bar.h"

#define LU_TYPE_FIELD_PAGE (lu_field_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (LuFieldPage, lu_field_page, LU, FIELD_PAGE, GtkBox)

struct _LuFieldPageClass
{
  GtkBoxClass parent_class;

  /* Shows the field, with @tool. */
  void (*take_tool) (LuFieldPage *self, LuTool *tool);
};

/* From the page's template. */
typedef struct
{
  AdwWindowTitle *title;
  LuCanvas *canvas;
  LuToolBar *tool_bar;
  LuOrderBar *order_bar;
  GtkMenuButton *menu_button;
  GMenu *finish_menu;
} LuFieldParts;

/* The page's first child is its header bar. */
void lu_field_page_set_up (LuFieldPage *self, LuSession *session, const LuFieldParts *parts);

/* These take the page as a widget, as its actions are given it. */
LuSession *lu_field_page_get_session (gpointer self);

/* Enters whatever the tool would otherwise lose. */
void lu_field_page_commit_tool (gpointer self);

/* An array of these ends with a NULL trigger. The argument is the text of a GVariant, or NULL. */
typedef struct
{
  const char *trigger, *action, *argument;
  gboolean field_only;
} LuKey;

/* Besides those that every page has. Call it after lu_field_page_set_up(). */
void lu_field_page_add_keys (LuFieldPage *self, const LuKey *keys);

/* lu-naming-actions.c and setup/lu-scenario-actions.c */
void lu_field_page_class_add_naming_actions (GtkWidgetClass *widget_class);
void lu_field_page_class_add_scenario_actions (GtkWidgetClass *widget_class);
