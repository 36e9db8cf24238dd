// PowerShell 5.1 scripts. The PDF renderer is Windows.Data.Pdf, which is part of Windows 10 and 11.

/** The queue's state and its jobs, as JSON. */
export const SNAPSHOT = `
$printer = Get-CimInstance Win32_Printer | Where-Object Name -eq $in.queue
if (-not $printer) { throw "Windows has no printer named $($in.queue)." }
$jobs = @(Get-CimInstance Win32_PrintJob |
  Where-Object { $_.Name.StartsWith($printer.Name + ',') } |
  ForEach-Object { @{ name = [string]$_.Document; flags = [int]$_.StatusMask } })
ConvertTo-Json -Depth 3 @{
  status = [int]$printer.PrinterStatus
  error = [int]$printer.DetectedErrorState
  paused = $printer.ExtendedPrinterStatus -eq 8
  offline = [bool]$printer.WorkOffline
  jobs = $jobs
}`;

export const CANCEL = `
Get-CimInstance Win32_PrintJob | Where-Object Document -eq $in.name | Remove-CimInstance`;

/** Opens the PDF as $pdf, and defines Get-PageImage. */
const RENDERER = `
Add-Type -AssemblyName System.Drawing, System.Runtime.WindowsRuntime
$null = [Windows.Data.Pdf.PdfDocument, Windows.Data.Pdf, ContentType = WindowsRuntime]
$null = [Windows.Storage.StorageFile, Windows.Storage, ContentType = WindowsRuntime]
$null = [Windows.Storage.Streams.InMemoryRandomAccessStream, Windows.Storage.Streams, ContentType = WindowsRuntime]

function Find-AsTask($argumentType) {
  [WindowsRuntimeSystemExtensions].GetMethods() | Where-Object {
    $_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and
      $_.GetParameters()[0].ParameterType.Name -eq $argumentType
  }
}
function Wait-Result($operation, $type) {
  (Find-AsTask 'IAsyncOperation\`1').MakeGenericMethod($type).Invoke($null, @($operation)).Result
}
function Get-PageImage($page, $dpi) {
  $options = New-Object Windows.Data.Pdf.PdfPageRenderOptions
  $options.DestinationWidth = [uint32]($page.Size.Width / 96 * $dpi)
  $stream = New-Object Windows.Storage.Streams.InMemoryRandomAccessStream
  (Find-AsTask 'IAsyncAction').Invoke($null, @($page.RenderToStreamAsync($stream, $options))).Wait()
  $stream.Seek(0)
  [Drawing.Image]::FromStream([IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($stream))
}

$file = Wait-Result ([Windows.Storage.StorageFile]::GetFileFromPathAsync($in.file)) ([Windows.Storage.StorageFile])
$pdf = Wait-Result ([Windows.Data.Pdf.PdfDocument]::LoadFromFileAsync($file)) ([Windows.Data.Pdf.PdfDocument])`;

/** Prints the PDF; with $in.check, stops just short of that. Sizes are in 1/100 inch. */
export const PRINT = `${RENDERER}
$job = New-Object Drawing.Printing.PrintDocument
$job.DocumentName = $in.name
$job.PrintController = New-Object Drawing.Printing.StandardPrintController
$printer = $job.PrinterSettings
$printer.PrinterName = $in.queue
if (-not $printer.IsValid) { throw "Windows has no printer named $($in.queue)." }

# Copies are made by the driver or by repeating the pages, never by both.
$rounds = $in.copies
$printer.Copies = 1
if ($in.copies -le $printer.MaximumCopies) {
  $printer.Copies = $in.copies
  $printer.Collate = $true
  $rounds = 1
}
if ($in.duplex) {
  if ($in.duplex -ne 'Simplex' -and -not $printer.CanDuplex) { throw 'The printer cannot print on both sides.' }
  $printer.Duplex = $in.duplex
}
$sheet = $job.DefaultPageSettings
if ($in.color) { $sheet.Color = $in.color -eq 'color' }
if ($in.tray) {
  $source = $printer.PaperSources | Where-Object SourceName -eq $in.tray | Select-Object -First 1
  if (-not $source) { throw "The printer has no such tray. It has: $($printer.PaperSources.SourceName -join ', ')." }
  $sheet.PaperSource = $source
}
$paper = $in.paper
if (-not $paper -and $in.exact) {
  $first = $pdf.GetPage(0).Size
  $paper = @{ width = [int]($first.Width / 0.96); height = [int]($first.Height / 0.96) }
}
if ($paper) {
  $size = $printer.PaperSizes | Where-Object {
    [Math]::Abs($_.Width - $paper.width) -le 2 -and [Math]::Abs($_.Height - $paper.height) -le 2
  } | Select-Object -First 1
  if (-not $size) { $size = New-Object Drawing.Printing.PaperSize 'Custom', $paper.width, $paper.height }
  $sheet.PaperSize = $size
}
if ($in.check) { exit 0 }

# On two-sided paper, a blank side keeps each repeat off the back of the one before.
$sides = [int]$pdf.PageCount
if ($rounds -gt 1 -and $printer.Duplex -in 'Vertical', 'Horizontal') { $sides += $sides % 2 }
$at = @{ side = 0 }
$job.add_QueryPageSettings({ param($origin, $e)
  $size = $pdf.GetPage([Math]::Min($at.side % $sides, [int]$pdf.PageCount - 1)).Size
  $paperSize = $e.PageSettings.PaperSize
  $e.PageSettings.Landscape = ($size.Width -gt $size.Height) -ne ($paperSize.Width -gt $paperSize.Height)
})
$job.add_PrintPage({ param($origin, $e)
  $index = $at.side % $sides
  if ($index -lt $pdf.PageCount) {
    $page = $pdf.GetPage($index)
    $width = $page.Size.Width / 0.96
    $height = $page.Size.Height / 0.96
    $scale = 1.0
    if (-not $in.exact) {
      $scale = [Math]::Min(1.0, [Math]::Min($e.PageBounds.Width / $width, $e.PageBounds.Height / $height))
    }
    $dpi = [Math]::Min([int]$e.Graphics.DpiX, $(if ($in.exact) { 600 } else { 300 }))
    $image = Get-PageImage $page ($dpi * $scale)
    # Drawing starts at the printable area, and the PDF at the paper's corner.
    $area = [Drawing.RectangleF]::new(-$e.PageSettings.HardMarginX, -$e.PageSettings.HardMarginY, $width * $scale, $height * $scale)
    $e.Graphics.DrawImage($image, $area)
    $image.Dispose()
    $page.Dispose()
  }
  $at.side++
  $e.HasMorePages = $at.side -lt $sides * $rounds
})
$job.Print()`;

/** Hands the PDF to the Windows fax service as a TIFF, the one format that needs no other program. */
export const FAX = `${RENDERER}
$server = New-Object -ComObject FaxComEx.FaxServer
$server.Connect('')
if ($in.check) { exit 0 }

function New-SaveFlag($value) {
  $parameters = New-Object Drawing.Imaging.EncoderParameters 1
  $parameters.Param[0] = [Drawing.Imaging.EncoderParameter]::new([Drawing.Imaging.Encoder]::SaveFlag, [long][Drawing.Imaging.EncoderValue]$value)
  $parameters
}
$path = $in.file + '.tif'
$codec = [Drawing.Imaging.ImageCodecInfo]::GetImageEncoders() | Where-Object MimeType -eq 'image/tiff'
for ($index = 0; $index -lt $pdf.PageCount; $index++) {
  $page = $pdf.GetPage($index)
  $image = Get-PageImage $page 200
  $dpi = $image.Width * 96 / $page.Size.Width
  $image.SetResolution($dpi, $dpi)
  if ($index -eq 0) {
    $tiff = $image
    $tiff.Save($path, $codec, (New-SaveFlag 'MultiFrame'))
  } else {
    $tiff.SaveAdd($image, (New-SaveFlag 'FrameDimensionPage'))
    $image.Dispose()
  }
}
$tiff.SaveAdd((New-SaveFlag 'Flush'))
$tiff.Dispose()

$fax = New-Object -ComObject FaxComEx.FaxDocument
$fax.Body = $path
$fax.DocumentName = $in.name
$null = $fax.Recipients.Add($in.faxTo)
$null = $fax.ConnectedSubmit($server)`;
