#pragma once
#include "FreeRTOS.h"

void xTaskCreatePinnedToCore(void (*run)(void *), const char *, uint32_t stack, void *, UBaseType_t, void *, int core);
void vTaskDelay(uint32_t ticks);
