/* The move that photographs propose: looking it over, mending it, and entering it. */
#pragma once

#include "app/field/lu-tool.h"
#include "app/survey/lu-pending.h"

#define LU_TYPE_SURVEY_TOOL (lu_survey_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuSurveyTool, lu_survey_tool, LU, SURVEY_TOOL, LuTool)

LuTool *lu_survey_tool_new (LuCanvas *canvas, LuPending *pending);
void lu_survey_tool_accept (LuTool *tool);
