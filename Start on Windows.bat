@echo off
rem Double-click this to set up and start Fifteen Two.
setlocal
title Fifteen Two
if not exist "%~dp0run.py" goto packed

rem Trying each also rules out Windows' stand-in, which only leads to its Store.
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto start
set "python=python"
%python% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto start

echo Fifteen Two needs Python, version 3.11 or newer, and this computer does not have it.
echo.
echo   1. In your web browser, go to www.python.org/downloads
echo   2. Download Python, open what was downloaded, and follow its steps. It is free.
echo   3. Double-click this file again.
goto failed

:packed
echo Fifteen Two is still packed in its ZIP file, or this file was moved out of its folder.
echo.
echo   1. Right-click the ZIP file, and choose Extract All.
echo   2. In the folder that opens, double-click this file again.
goto failed

:start
echo Starting Fifteen Two. Leave this window open while you play.
%python% "%~dp0run.py" %*
if %errorlevel% equ 0 exit /b 0

:failed
echo.
pause
exit /b 2
