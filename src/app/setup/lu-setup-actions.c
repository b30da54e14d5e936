#include "app/lu-battle-page-private.h"

void
lu_battle_page_class_add_setup_actions (GtkWidgetClass *widget_class)
{
}
