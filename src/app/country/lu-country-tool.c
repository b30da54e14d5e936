#include "app/country/lu-country-tool.h"

struct _LuCountryTool
{
  LuTool parent_instance;
};

G_DEFINE_FINAL_TYPE (LuCountryTool, lu_country_tool, LU_TYPE_TOOL)

static void
lu_country_tool_class_init (LuCountryToolClass *klass)
{
}

static void
lu_country_tool_init (LuCountryTool *self)
{
}
