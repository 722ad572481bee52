@echo off
rem Double-click this to set Wasteland Ledger up and serve the club. See docs/hosts/getting-started.md.
setlocal
title Wasteland Ledger
pushd "%~dp0"
if not exist scripts\install.py goto packed

rem Each is tried, since "python" may be only the Microsoft Store's stand-in.
set "found="
call :try py -3.13
call :try py -3.14
call :try py -3.12
call :try py -3.11
call :try python
call :try py -3
if not defined found goto missing

call %found% scripts\install.py
if not "%errorlevel%"=="0" goto failed
.venv\Scripts\python.exe -m wasteland start %*
if not "%errorlevel%"=="0" goto failed
exit /b 0

:try
if defined found exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set "found=%*"
exit /b

:packed
echo This file works only inside the unpacked Wasteland Ledger folder.
echo Right-click the ZIP file, choose "Extract All", and double-click this file in the new folder.
goto failed

:missing
echo Wasteland Ledger needs Python 3.11 or later, which is free, and this computer does not have it.
echo Get the "Windows installer (64-bit)" of Python 3.13 from https://www.python.org/downloads/windows/
echo Run it and choose "Install Now". Then double-click this file again.

:failed
pause
exit /b 1
