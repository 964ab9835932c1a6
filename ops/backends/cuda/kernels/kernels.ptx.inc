// Generated from kernels.h by `./dev generate`. Do not edit.
R"ptx(.version 8.0
.target sm_75
.address_size 64
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9all_hostsE = 1;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_35_bitE = 2;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_37_bitE = 4;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_50_bitE = 8;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_52_bitE = 16;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_53_bitE = 32;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_60_bitE = 64;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_61_bitE = 128;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_62_bitE = 256;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_70_bitE = 512;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_72_bitE = 1024;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_75_bitE = 2048;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_80_bitE = 4096;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_86_bitE = 8192;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_87_bitE = 16384;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_89_bitE = 32768;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_90_bitE = 65536;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail11all_devicesE = 131070;
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target7is_hostE[8] = {1, 0, 0, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target9is_deviceE[8] = {254, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target10any_targetE[8] = {255, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target9no_targetE[8];
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_35E = 35;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_37E = 37;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_50E = 50;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_52E = 52;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_53E = 53;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_60E = 60;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_61E = 61;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_62E = 62;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_70E = 70;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_72E = 72;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_75E = 75;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_80E = 80;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_86E = 86;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_87E = 87;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_89E = 89;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_90E = 90;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels9kMostAxesE = 8;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels4kRunE = 8;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels11kHalfRebiasE = 939524096;
.visible .entry kp_map(
	.param .align 8 .b8 kp_map_param_0[336]
)
{
	.reg .pred 	%p<136>;
	.reg .f32 	%f<88>;
	.reg .b32 	%r<224>;
	.reg .f64 	%fd<123>;
	.reg .b64 	%rd<258>;
	mov.b64 	%rd117, kp_map_param_0;
	mov.u64 	%rd3, %rd117;
	mov.u32 	%r69, %ctaid.x;
	mov.u32 	%r70, %ntid.x;
	cvt.u64.u32 	%rd1, %r70;
	mul.wide.u32 	%rd118, %r69, %r70;
	mov.u32 	%r71, %tid.x;
	cvt.u64.u32 	%rd119, %r71;
	add.s64 	%rd213, %rd118, %rd119;
	ld.param.u64 	%rd120, [kp_map_param_0+72];
	setp.ge.s64 	%p1, %rd213, %rd120;
	@%p1 bra 	$L__BB0_216;
	mov.u32 	%r72, %nctaid.x;
	cvt.u64.u32 	%rd121, %r72;
	mul.lo.s64 	%rd4, %rd121, %rd1;
	bra.uni 	$L__BB0_2;
$L__BB0_214:
	st.u32 	[%rd223], %rd257;
	bra.uni 	$L__BB0_215;
$L__BB0_2:
	add.s64 	%rd212, %rd3, 64;
	ld.param.u64 	%rd221, [%rd3];
	ld.param.u64 	%rd222, [%rd3+24];
	ld.param.u64 	%rd223, [%rd3+48];
	ld.param.u32 	%r1, [%rd212+4];
	setp.lt.s32 	%p2, %r1, 1;
	mov.u64 	%rd214, %rd213;
	@%p2 bra 	$L__BB0_8;
	ld.param.u64 	%rd10, [%rd3+80];
	mov.u64 	%rd214, 0;
	setp.eq.s32 	%p3, %r1, 1;
	@%p3 bra 	$L__BB0_7;
	or.b64  	%rd123, %rd213, %rd10;
	and.b64  	%rd124, %rd123, -4294967296;
	setp.eq.s64 	%p4, %rd124, 0;
	@%p4 bra 	$L__BB0_6;
	div.s64 	%rd214, %rd213, %rd10;
	bra.uni 	$L__BB0_7;
$L__BB0_6:
	cvt.u32.u64 	%r73, %rd10;
	cvt.u32.u64 	%r74, %rd213;
	div.u32 	%r75, %r74, %r73;
	cvt.u64.u32 	%rd214, %r75;
$L__BB0_7:
	mul.lo.s64 	%rd125, %rd214, %rd10;
	sub.s64 	%rd126, %rd213, %rd125;
	ld.param.u64 	%rd127, [%rd3+88];
	mul.lo.s64 	%rd128, %rd126, %rd127;
	add.s64 	%rd221, %rd128, %rd221;
	ld.param.u64 	%rd129, [%rd3+96];
	mul.lo.s64 	%rd130, %rd126, %rd129;
	add.s64 	%rd222, %rd130, %rd222;
	ld.param.u64 	%rd131, [%rd3+104];
	mul.lo.s64 	%rd132, %rd131, %rd126;
	add.s64 	%rd223, %rd132, %rd223;
$L__BB0_8:
	setp.lt.s32 	%p5, %r1, 2;
	@%p5 bra 	$L__BB0_14;
	ld.param.u64 	%rd21, [%rd3+112];
	mov.u64 	%rd219, 0;
	setp.eq.s32 	%p6, %r1, 2;
	@%p6 bra 	$L__BB0_13;
	or.b64  	%rd134, %rd214, %rd21;
	and.b64  	%rd135, %rd134, -4294967296;
	setp.eq.s64 	%p7, %rd135, 0;
	@%p7 bra 	$L__BB0_12;
	div.s64 	%rd219, %rd214, %rd21;
	bra.uni 	$L__BB0_13;
$L__BB0_12:
	cvt.u32.u64 	%r76, %rd21;
	cvt.u32.u64 	%r77, %rd214;
	div.u32 	%r78, %r77, %r76;
	cvt.u64.u32 	%rd219, %r78;
$L__BB0_13:
	mul.lo.s64 	%rd136, %rd219, %rd21;
	sub.s64 	%rd137, %rd214, %rd136;
	ld.param.u64 	%rd138, [%rd3+120];
	mul.lo.s64 	%rd139, %rd137, %rd138;
	add.s64 	%rd221, %rd139, %rd221;
	ld.param.u64 	%rd140, [%rd3+128];
	mul.lo.s64 	%rd141, %rd137, %rd140;
	add.s64 	%rd222, %rd141, %rd222;
	ld.param.u64 	%rd142, [%rd3+136];
	mul.lo.s64 	%rd143, %rd142, %rd137;
	add.s64 	%rd223, %rd143, %rd223;
	mov.u64 	%rd214, %rd219;
$L__BB0_14:
	setp.lt.s32 	%p8, %r1, 3;
	@%p8 bra 	$L__BB0_20;
	ld.param.u64 	%rd32, [%rd3+144];
	mov.u64 	%rd224, 0;
	setp.eq.s32 	%p9, %r1, 3;
	@%p9 bra 	$L__BB0_19;
	or.b64  	%rd145, %rd214, %rd32;
	and.b64  	%rd146, %rd145, -4294967296;
	setp.eq.s64 	%p10, %rd146, 0;
	@%p10 bra 	$L__BB0_18;
	div.s64 	%rd224, %rd214, %rd32;
	bra.uni 	$L__BB0_19;
$L__BB0_18:
	cvt.u32.u64 	%r79, %rd32;
	cvt.u32.u64 	%r80, %rd214;
	div.u32 	%r81, %r80, %r79;
	cvt.u64.u32 	%rd224, %r81;
$L__BB0_19:
	mul.lo.s64 	%rd147, %rd224, %rd32;
	sub.s64 	%rd148, %rd214, %rd147;
	ld.param.u64 	%rd149, [%rd3+152];
	mul.lo.s64 	%rd150, %rd148, %rd149;
	add.s64 	%rd221, %rd150, %rd221;
	ld.param.u64 	%rd151, [%rd3+160];
	mul.lo.s64 	%rd152, %rd148, %rd151;
	add.s64 	%rd222, %rd152, %rd222;
	ld.param.u64 	%rd153, [%rd3+168];
	mul.lo.s64 	%rd154, %rd153, %rd148;
	add.s64 	%rd223, %rd154, %rd223;
	mov.u64 	%rd214, %rd224;
$L__BB0_20:
	setp.lt.s32 	%p11, %r1, 4;
	@%p11 bra 	$L__BB0_26;
	ld.param.u64 	%rd43, [%rd3+176];
	mov.u64 	%rd229, 0;
	setp.eq.s32 	%p12, %r1, 4;
	@%p12 bra 	$L__BB0_25;
	or.b64  	%rd156, %rd214, %rd43;
	and.b64  	%rd157, %rd156, -4294967296;
	setp.eq.s64 	%p13, %rd157, 0;
	@%p13 bra 	$L__BB0_24;
	div.s64 	%rd229, %rd214, %rd43;
	bra.uni 	$L__BB0_25;
$L__BB0_24:
	cvt.u32.u64 	%r82, %rd43;
	cvt.u32.u64 	%r83, %rd214;
	div.u32 	%r84, %r83, %r82;
	cvt.u64.u32 	%rd229, %r84;
$L__BB0_25:
	mul.lo.s64 	%rd158, %rd229, %rd43;
	sub.s64 	%rd159, %rd214, %rd158;
	ld.param.u64 	%rd160, [%rd3+184];
	mul.lo.s64 	%rd161, %rd159, %rd160;
	add.s64 	%rd221, %rd161, %rd221;
	ld.param.u64 	%rd162, [%rd3+192];
	mul.lo.s64 	%rd163, %rd159, %rd162;
	add.s64 	%rd222, %rd163, %rd222;
	ld.param.u64 	%rd164, [%rd3+200];
	mul.lo.s64 	%rd165, %rd164, %rd159;
	add.s64 	%rd223, %rd165, %rd223;
	mov.u64 	%rd214, %rd229;
$L__BB0_26:
	setp.lt.s32 	%p14, %r1, 5;
	@%p14 bra 	$L__BB0_32;
	ld.param.u64 	%rd54, [%rd3+208];
	mov.u64 	%rd234, 0;
	setp.eq.s32 	%p15, %r1, 5;
	@%p15 bra 	$L__BB0_31;
	or.b64  	%rd167, %rd214, %rd54;
	and.b64  	%rd168, %rd167, -4294967296;
	setp.eq.s64 	%p16, %rd168, 0;
	@%p16 bra 	$L__BB0_30;
	div.s64 	%rd234, %rd214, %rd54;
	bra.uni 	$L__BB0_31;
$L__BB0_30:
	cvt.u32.u64 	%r85, %rd54;
	cvt.u32.u64 	%r86, %rd214;
	div.u32 	%r87, %r86, %r85;
	cvt.u64.u32 	%rd234, %r87;
$L__BB0_31:
	mul.lo.s64 	%rd169, %rd234, %rd54;
	sub.s64 	%rd170, %rd214, %rd169;
	ld.param.u64 	%rd171, [%rd3+216];
	mul.lo.s64 	%rd172, %rd170, %rd171;
	add.s64 	%rd221, %rd172, %rd221;
	ld.param.u64 	%rd173, [%rd3+224];
	mul.lo.s64 	%rd174, %rd170, %rd173;
	add.s64 	%rd222, %rd174, %rd222;
	ld.param.u64 	%rd175, [%rd3+232];
	mul.lo.s64 	%rd176, %rd175, %rd170;
	add.s64 	%rd223, %rd176, %rd223;
	mov.u64 	%rd214, %rd234;
$L__BB0_32:
	setp.lt.s32 	%p17, %r1, 6;
	@%p17 bra 	$L__BB0_38;
	ld.param.u64 	%rd65, [%rd3+240];
	mov.u64 	%rd239, 0;
	setp.eq.s32 	%p18, %r1, 6;
	@%p18 bra 	$L__BB0_37;
	or.b64  	%rd178, %rd214, %rd65;
	and.b64  	%rd179, %rd178, -4294967296;
	setp.eq.s64 	%p19, %rd179, 0;
	@%p19 bra 	$L__BB0_36;
	div.s64 	%rd239, %rd214, %rd65;
	bra.uni 	$L__BB0_37;
$L__BB0_36:
	cvt.u32.u64 	%r88, %rd65;
	cvt.u32.u64 	%r89, %rd214;
	div.u32 	%r90, %r89, %r88;
	cvt.u64.u32 	%rd239, %r90;
$L__BB0_37:
	mul.lo.s64 	%rd180, %rd239, %rd65;
	sub.s64 	%rd181, %rd214, %rd180;
	ld.param.u64 	%rd182, [%rd3+248];
	mul.lo.s64 	%rd183, %rd181, %rd182;
	add.s64 	%rd221, %rd183, %rd221;
	ld.param.u64 	%rd184, [%rd3+256];
	mul.lo.s64 	%rd185, %rd181, %rd184;
	add.s64 	%rd222, %rd185, %rd222;
	ld.param.u64 	%rd186, [%rd3+264];
	mul.lo.s64 	%rd187, %rd186, %rd181;
	add.s64 	%rd223, %rd187, %rd223;
	mov.u64 	%rd214, %rd239;
$L__BB0_38:
	setp.lt.s32 	%p20, %r1, 7;
	@%p20 bra 	$L__BB0_44;
	ld.param.u64 	%rd76, [%rd3+272];
	mov.u64 	%rd244, 0;
	setp.eq.s32 	%p21, %r1, 7;
	@%p21 bra 	$L__BB0_43;
	or.b64  	%rd189, %rd214, %rd76;
	and.b64  	%rd190, %rd189, -4294967296;
	setp.eq.s64 	%p22, %rd190, 0;
	@%p22 bra 	$L__BB0_42;
	div.s64 	%rd244, %rd214, %rd76;
	bra.uni 	$L__BB0_43;
$L__BB0_42:
	cvt.u32.u64 	%r91, %rd76;
	cvt.u32.u64 	%r92, %rd214;
	div.u32 	%r93, %r92, %r91;
	cvt.u64.u32 	%rd244, %r93;
$L__BB0_43:
	mul.lo.s64 	%rd191, %rd244, %rd76;
	sub.s64 	%rd192, %rd214, %rd191;
	ld.param.u64 	%rd193, [%rd3+280];
	mul.lo.s64 	%rd194, %rd192, %rd193;
	add.s64 	%rd221, %rd194, %rd221;
	ld.param.u64 	%rd195, [%rd3+288];
	mul.lo.s64 	%rd196, %rd192, %rd195;
	add.s64 	%rd222, %rd196, %rd222;
	ld.param.u64 	%rd197, [%rd3+296];
	mul.lo.s64 	%rd198, %rd197, %rd192;
	add.s64 	%rd223, %rd198, %rd223;
	mov.u64 	%rd214, %rd244;
$L__BB0_44:
	setp.lt.s32 	%p23, %r1, 8;
	@%p23 bra 	$L__BB0_50;
	ld.param.u64 	%rd87, [%rd3+304];
	mov.u64 	%rd249, 0;
	setp.eq.s32 	%p24, %r1, 8;
	@%p24 bra 	$L__BB0_49;
	or.b64  	%rd200, %rd214, %rd87;
	and.b64  	%rd201, %rd200, -4294967296;
	setp.eq.s64 	%p25, %rd201, 0;
	@%p25 bra 	$L__BB0_48;
	div.s64 	%rd249, %rd214, %rd87;
	bra.uni 	$L__BB0_49;
$L__BB0_48:
	cvt.u32.u64 	%r94, %rd87;
	cvt.u32.u64 	%r95, %rd214;
	div.u32 	%r96, %r95, %r94;
	cvt.u64.u32 	%rd249, %r96;
$L__BB0_49:
	mul.lo.s64 	%rd202, %rd249, %rd87;
	sub.s64 	%rd203, %rd214, %rd202;
	ld.param.u64 	%rd204, [%rd3+312];
	mul.lo.s64 	%rd205, %rd203, %rd204;
	add.s64 	%rd221, %rd205, %rd221;
	ld.param.u64 	%rd206, [%rd3+320];
	mul.lo.s64 	%rd207, %rd203, %rd206;
	add.s64 	%rd222, %rd207, %rd222;
	ld.param.u64 	%rd208, [%rd3+328];
	mul.lo.s64 	%rd209, %rd208, %rd203;
	add.s64 	%rd223, %rd209, %rd223;
$L__BB0_50:
	ld.param.v2.u32 	{%r97, %r98}, [%rd3+56];
	ld.param.u32 	%r99, [%rd3+64];
	setp.eq.s32 	%p26, %r99, 0;
	@%p26 bra 	$L__BB0_143;
	setp.eq.s64 	%p27, %rd221, 0;
	@%p27 bra 	$L__BB0_72;
	ld.param.u32 	%r4, [%rd3+16];
	setp.eq.s32 	%p28, %r4, 5;
	@%p28 bra 	$L__BB0_54;
	setp.ne.s32 	%p29, %r4, 3;
	@%p29 bra 	$L__BB0_55;
$L__BB0_54:
	ld.u64 	%rd99, [%rd221];
	bra.uni 	$L__BB0_61;
$L__BB0_143:
	setp.eq.s64 	%p89, %rd221, 0;
	@%p89 bra 	$L__BB0_158;
	ld.param.u32 	%r43, [%rd3+16];
	setp.eq.s32 	%p90, %r43, 5;
	@%p90 bra 	$L__BB0_146;
	setp.ne.s32 	%p91, %r43, 3;
	@%p91 bra 	$L__BB0_147;
$L__BB0_146:
	ld.u64 	%rd255, [%rd221];
	bra.uni 	$L__BB0_153;
$L__BB0_72:
	ld.param.f64 	%fd6, [%rd3+8];
	bra.uni 	$L__BB0_73;
$L__BB0_158:
	ld.param.f64 	%fd113, [%rd3+8];
	cvt.rn.f32.f64 	%f87, %fd113;
	bra.uni 	$L__BB0_159;
$L__BB0_55:
	or.b32  	%r100, %r4, 4;
	setp.ne.s32 	%p30, %r100, 4;
	@%p30 bra 	$L__BB0_58;
	@%p28 bra 	$L__BB0_58;
	@%p29 bra 	$L__BB0_59;
$L__BB0_58:
	ld.u16 	%r210, [%rd221];
$L__BB0_60:
	cvt.u64.u32 	%rd99, %r210;
$L__BB0_61:
	setp.eq.s32 	%p33, %r4, 4;
	@%p33 bra 	$L__BB0_71;
	bra.uni 	$L__BB0_62;
$L__BB0_71:
	cvt.u32.u64 	%r111, %rd99;
	cvt.rn.f64.s32 	%fd6, %r111;
	bra.uni 	$L__BB0_73;
$L__BB0_62:
	@%p28 bra 	$L__BB0_70;
	bra.uni 	$L__BB0_63;
$L__BB0_70:
	cvt.rn.f64.s64 	%fd6, %rd99;
	bra.uni 	$L__BB0_73;
$L__BB0_63:
	setp.eq.s32 	%p35, %r4, 3;
	@%p35 bra 	$L__BB0_69;
	bra.uni 	$L__BB0_64;
$L__BB0_69:
	mov.b64 	%fd6, %rd99;
	bra.uni 	$L__BB0_73;
$L__BB0_147:
	or.b32  	%r168, %r43, 4;
	setp.ne.s32 	%p92, %r168, 4;
	@%p92 bra 	$L__BB0_150;
	@%p90 bra 	$L__BB0_150;
	@%p91 bra 	$L__BB0_151;
$L__BB0_150:
	ld.u16 	%r219, [%rd221];
$L__BB0_152:
	cvt.u64.u32 	%rd255, %r219;
$L__BB0_153:
	cvt.u32.u64 	%r220, %rd255;
	setp.eq.s32 	%p95, %r43, 0;
	@%p95 bra 	$L__BB0_157;
	setp.eq.s32 	%p96, %r43, 2;
	@%p96 bra 	$L__BB0_156;
	bra.uni 	$L__BB0_155;
$L__BB0_156:
	shl.b32 	%r220, %r220, 16;
	bra.uni 	$L__BB0_157;
$L__BB0_155:
	and.b32  	%r169, %r220, 32767;
	shl.b32 	%r170, %r220, 13;
	and.b32  	%r171, %r170, 268427264;
	add.s32 	%r172, %r171, 939524096;
	setp.gt.u32 	%p97, %r169, 31743;
	or.b32  	%r173, %r171, 2139095040;
	selp.b32 	%r174, %r173, %r172, %p97;
	setp.lt.u32 	%p98, %r169, 1024;
	cvt.rn.f32.u32 	%f34, %r169;
	mul.rn.f32 	%f35, %f34, 0f33800000;
	mov.b32 	%r175, %f35;
	selp.b32 	%r176, %r175, %r174, %p98;
	shl.b32 	%r177, %r220, 16;
	and.b32  	%r178, %r177, -2147483648;
	or.b32  	%r220, %r176, %r178;
$L__BB0_157:
	mov.b32 	%f87, %r220;
$L__BB0_159:
	setp.eq.s64 	%p99, %rd222, 0;
	@%p99 bra 	$L__BB0_174;
	ld.param.u32 	%r51, [%rd3+40];
	setp.eq.s32 	%p100, %r51, 5;
	@%p100 bra 	$L__BB0_162;
	setp.ne.s32 	%p101, %r51, 3;
	@%p101 bra 	$L__BB0_163;
$L__BB0_162:
	ld.u64 	%rd256, [%rd222];
	bra.uni 	$L__BB0_169;
$L__BB0_174:
	ld.param.f64 	%fd114, [%rd3+32];
	cvt.rn.f32.f64 	%f10, %fd114;
	bra.uni 	$L__BB0_175;
$L__BB0_163:
	or.b32  	%r179, %r51, 4;
	setp.ne.s32 	%p102, %r179, 4;
	@%p102 bra 	$L__BB0_166;
	@%p100 bra 	$L__BB0_166;
	@%p101 bra 	$L__BB0_167;
$L__BB0_166:
	ld.u16 	%r221, [%rd222];
$L__BB0_168:
	cvt.u64.u32 	%rd256, %r221;
$L__BB0_169:
	cvt.u32.u64 	%r222, %rd256;
	setp.eq.s32 	%p105, %r51, 0;
	@%p105 bra 	$L__BB0_173;
	setp.eq.s32 	%p106, %r51, 2;
	@%p106 bra 	$L__BB0_172;
	bra.uni 	$L__BB0_171;
$L__BB0_172:
	shl.b32 	%r222, %r222, 16;
	bra.uni 	$L__BB0_173;
$L__BB0_171:
	and.b32  	%r180, %r222, 32767;
	shl.b32 	%r181, %r222, 13;
	and.b32  	%r182, %r181, 268427264;
	add.s32 	%r183, %r182, 939524096;
	setp.gt.u32 	%p107, %r180, 31743;
	or.b32  	%r184, %r182, 2139095040;
	selp.b32 	%r185, %r184, %r183, %p107;
	setp.lt.u32 	%p108, %r180, 1024;
	cvt.rn.f32.u32 	%f36, %r180;
	mul.rn.f32 	%f37, %f36, 0f33800000;
	mov.b32 	%r186, %f37;
	selp.b32 	%r187, %r186, %r185, %p108;
	shl.b32 	%r188, %r222, 16;
	and.b32  	%r189, %r188, -2147483648;
	or.b32  	%r222, %r187, %r189;
$L__BB0_173:
	mov.b32 	%f10, %r222;
$L__BB0_175:
	setp.gt.s32 	%p109, %r98, 3;
	@%p109 bra 	$L__BB0_181;
	setp.gt.s32 	%p115, %r98, 1;
	@%p115 bra 	$L__BB0_179;
	setp.eq.s32 	%p118, %r98, 0;
	@%p118 bra 	$L__BB0_195;
	setp.eq.s32 	%p119, %r98, 1;
	@%p119 bra 	$L__BB0_194;
	bra.uni 	$L__BB0_196;
$L__BB0_194:
	sub.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_196;
$L__BB0_181:
	setp.gt.s32 	%p110, %r98, 5;
	@%p110 bra 	$L__BB0_184;
	setp.eq.s32 	%p113, %r98, 4;
	@%p113 bra 	$L__BB0_191;
	setp.eq.s32 	%p114, %r98, 5;
	@%p114 bra 	$L__BB0_190;
	bra.uni 	$L__BB0_196;
$L__BB0_190:
	mov.f32 	%f66, 0f3F000000;
	mov.f32 	%f67, 0f3BBB989D;
	fma.rn.f32 	%f68, %f87, %f67, %f66;
	mov.f32 	%f69, 0f3FB8AA3B;
	mov.f32 	%f70, 0f437C0000;
	cvt.sat.f32.f32 	%f71, %f68;
	mov.f32 	%f72, 0f4B400001;
	fma.rm.f32 	%f73, %f71, %f70, %f72;
	add.rn.f32 	%f74, %f73, 0fCB40007F;
	neg.f32 	%f75, %f74;
	fma.rn.f32 	%f76, %f87, %f69, %f75;
	mov.f32 	%f77, 0f32A57060;
	fma.rn.f32 	%f78, %f87, %f77, %f76;
	mov.b32 	%r194, %f73;
	shl.b32 	%r195, %r194, 23;
	mov.b32 	%f79, %r195;
	ex2.approx.ftz.f32 	%f80, %f78;
	mul.rn.f32 	%f87, %f80, %f79;
	bra.uni 	$L__BB0_196;
$L__BB0_179:
	setp.eq.s32 	%p116, %r98, 2;
	@%p116 bra 	$L__BB0_193;
	setp.eq.s32 	%p117, %r98, 3;
	@%p117 bra 	$L__BB0_192;
	bra.uni 	$L__BB0_196;
$L__BB0_192:
	div.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_196;
$L__BB0_184:
	setp.eq.s32 	%p111, %r98, 6;
	@%p111 bra 	$L__BB0_187;
	setp.ne.s32 	%p112, %r98, 7;
	@%p112 bra 	$L__BB0_196;
	sqrt.rn.f32 	%f87, %f87;
	bra.uni 	$L__BB0_196;
$L__BB0_64:
	cvt.u32.u64 	%r211, %rd99;
	setp.eq.s32 	%p36, %r4, 0;
	@%p36 bra 	$L__BB0_68;
	setp.eq.s32 	%p37, %r4, 2;
	@%p37 bra 	$L__BB0_67;
	bra.uni 	$L__BB0_66;
$L__BB0_67:
	shl.b32 	%r211, %r211, 16;
	bra.uni 	$L__BB0_68;
$L__BB0_195:
	add.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_196;
$L__BB0_191:
	setp.lt.f32 	%p123, %f87, 0f00000000;
	selp.f32 	%f87, 0f00000000, %f87, %p123;
	bra.uni 	$L__BB0_196;
$L__BB0_193:
	mul.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_196;
$L__BB0_187:
	setp.lt.f32 	%p120, %f87, 0f00800000;
	mul.rn.f32 	%f38, %f87, 0f4B000000;
	selp.f32 	%f12, %f38, %f87, %p120;
	selp.f32 	%f39, 0fC1B80000, 0f00000000, %p120;
	mov.b32 	%r190, %f12;
	add.s32 	%r191, %r190, -1059760811;
	and.b32  	%r192, %r191, -8388608;
	sub.s32 	%r193, %r190, %r192;
	mov.b32 	%f40, %r193;
	cvt.rn.f32.s32 	%f41, %r192;
	mov.f32 	%f42, 0f34000000;
	fma.rn.f32 	%f43, %f41, %f42, %f39;
	add.rn.f32 	%f44, %f40, 0fBF800000;
	mov.f32 	%f45, 0f3E1039F6;
	mov.f32 	%f46, 0fBE055027;
	fma.rn.f32 	%f47, %f46, %f44, %f45;
	mov.f32 	%f48, 0fBDF8CDCC;
	fma.rn.f32 	%f49, %f47, %f44, %f48;
	mov.f32 	%f50, 0f3E0F2955;
	fma.rn.f32 	%f51, %f49, %f44, %f50;
	mov.f32 	%f52, 0fBE2AD8B9;
	fma.rn.f32 	%f53, %f51, %f44, %f52;
	mov.f32 	%f54, 0f3E4CED0B;
	fma.rn.f32 	%f55, %f53, %f44, %f54;
	mov.f32 	%f56, 0fBE7FFF22;
	fma.rn.f32 	%f57, %f55, %f44, %f56;
	mov.f32 	%f58, 0f3EAAAA78;
	fma.rn.f32 	%f59, %f57, %f44, %f58;
	mov.f32 	%f60, 0fBF000000;
	fma.rn.f32 	%f61, %f59, %f44, %f60;
	mul.rn.f32 	%f62, %f44, %f61;
	fma.rn.f32 	%f63, %f62, %f44, %f44;
	mov.f32 	%f64, 0f3F317218;
	fma.rn.f32 	%f86, %f43, %f64, %f63;
	setp.lt.u32 	%p121, %r190, 2139095040;
	@%p121 bra 	$L__BB0_189;
	mov.f32 	%f65, 0f7F800000;
	fma.rn.f32 	%f86, %f12, %f65, %f65;
$L__BB0_189:
	setp.eq.f32 	%p122, %f12, 0f00000000;
	selp.f32 	%f87, 0fFF800000, %f86, %p122;
$L__BB0_196:
	mov.b32 	%r223, %f87;
	setp.eq.s32 	%p124, %r97, 0;
	@%p124 bra 	$L__BB0_206;
	shr.u32 	%r60, %r223, 16;
	and.b32  	%r61, %r60, 32768;
	and.b32  	%r62, %r223, 2147483647;
	setp.gt.u32 	%p125, %r62, 2139095040;
	@%p125 bra 	$L__BB0_205;
	bra.uni 	$L__BB0_198;
$L__BB0_205:
	setp.eq.s32 	%p129, %r97, 1;
	selp.b32 	%r207, 32256, 32704, %p129;
	or.b32  	%r223, %r61, %r207;
	bra.uni 	$L__BB0_206;
$L__BB0_198:
	setp.eq.s32 	%p126, %r97, 2;
	@%p126 bra 	$L__BB0_204;
	bra.uni 	$L__BB0_199;
$L__BB0_204:
	and.b32  	%r203, %r60, 1;
	add.s32 	%r204, %r62, %r203;
	add.s32 	%r205, %r204, 32767;
	shr.u32 	%r206, %r205, 16;
	or.b32  	%r223, %r206, %r61;
	bra.uni 	$L__BB0_206;
$L__BB0_199:
	setp.gt.u32 	%p127, %r62, 1199566847;
	@%p127 bra 	$L__BB0_203;
	bra.uni 	$L__BB0_200;
$L__BB0_203:
	or.b32  	%r223, %r61, 31744;
	bra.uni 	$L__BB0_206;
$L__BB0_200:
	setp.lt.u32 	%p128, %r62, 947912704;
	@%p128 bra 	$L__BB0_202;
	bra.uni 	$L__BB0_201;
$L__BB0_202:
	mov.b32 	%f81, %r62;
	add.rn.f32 	%f82, %f81, 0f3F000000;
	mov.b32 	%r201, %f82;
	add.s32 	%r202, %r201, -1056964608;
	or.b32  	%r223, %r202, %r61;
	bra.uni 	$L__BB0_206;
$L__BB0_59:
	ld.u32 	%r210, [%rd221];
	bra.uni 	$L__BB0_60;
$L__BB0_66:
	and.b32  	%r101, %r211, 32767;
	shl.b32 	%r102, %r211, 13;
	and.b32  	%r103, %r102, 268427264;
	add.s32 	%r104, %r103, 939524096;
	setp.gt.u32 	%p38, %r101, 31743;
	or.b32  	%r105, %r103, 2139095040;
	selp.b32 	%r106, %r105, %r104, %p38;
	setp.lt.u32 	%p39, %r101, 1024;
	cvt.rn.f32.u32 	%f24, %r101;
	mul.rn.f32 	%f25, %f24, 0f33800000;
	mov.b32 	%r107, %f25;
	selp.b32 	%r108, %r107, %r106, %p39;
	shl.b32 	%r109, %r211, 16;
	and.b32  	%r110, %r109, -2147483648;
	or.b32  	%r211, %r108, %r110;
$L__BB0_68:
	mov.b32 	%f26, %r211;
	cvt.f64.f32 	%fd6, %f26;
$L__BB0_73:
	setp.eq.s64 	%p40, %rd222, 0;
	@%p40 bra 	$L__BB0_94;
	ld.param.u32 	%r12, [%rd3+40];
	setp.eq.s32 	%p41, %r12, 5;
	@%p41 bra 	$L__BB0_76;
	setp.ne.s32 	%p42, %r12, 3;
	@%p42 bra 	$L__BB0_77;
$L__BB0_76:
	ld.u64 	%rd102, [%rd222];
	bra.uni 	$L__BB0_83;
$L__BB0_94:
	ld.param.f64 	%fd119, [%rd3+32];
	bra.uni 	$L__BB0_95;
$L__BB0_77:
	or.b32  	%r112, %r12, 4;
	setp.ne.s32 	%p43, %r112, 4;
	@%p43 bra 	$L__BB0_80;
	@%p41 bra 	$L__BB0_80;
	@%p42 bra 	$L__BB0_81;
$L__BB0_80:
	ld.u16 	%r212, [%rd222];
$L__BB0_82:
	cvt.u64.u32 	%rd102, %r212;
$L__BB0_83:
	setp.eq.s32 	%p46, %r12, 4;
	@%p46 bra 	$L__BB0_93;
	bra.uni 	$L__BB0_84;
$L__BB0_93:
	cvt.u32.u64 	%r123, %rd102;
	cvt.rn.f64.s32 	%fd119, %r123;
	bra.uni 	$L__BB0_95;
$L__BB0_84:
	@%p41 bra 	$L__BB0_92;
	bra.uni 	$L__BB0_85;
$L__BB0_92:
	cvt.rn.f64.s64 	%fd119, %rd102;
	bra.uni 	$L__BB0_95;
$L__BB0_85:
	setp.eq.s32 	%p48, %r12, 3;
	@%p48 bra 	$L__BB0_91;
	bra.uni 	$L__BB0_86;
$L__BB0_91:
	mov.b64 	%fd119, %rd102;
	bra.uni 	$L__BB0_95;
$L__BB0_86:
	cvt.u32.u64 	%r213, %rd102;
	setp.eq.s32 	%p49, %r12, 0;
	@%p49 bra 	$L__BB0_90;
	setp.eq.s32 	%p50, %r12, 2;
	@%p50 bra 	$L__BB0_89;
	bra.uni 	$L__BB0_88;
$L__BB0_89:
	shl.b32 	%r213, %r213, 16;
	bra.uni 	$L__BB0_90;
$L__BB0_81:
	ld.u32 	%r212, [%rd222];
	bra.uni 	$L__BB0_82;
$L__BB0_201:
	shr.u32 	%r196, %r223, 13;
	and.b32  	%r197, %r196, 1;
	add.s32 	%r198, %r62, %r197;
	add.s32 	%r199, %r198, -939520001;
	shr.u32 	%r200, %r199, 13;
	or.b32  	%r223, %r200, %r61;
$L__BB0_206:
	cvt.u64.u32 	%rd257, %r223;
	bra.uni 	$L__BB0_207;
$L__BB0_88:
	and.b32  	%r113, %r213, 32767;
	shl.b32 	%r114, %r213, 13;
	and.b32  	%r115, %r114, 268427264;
	add.s32 	%r116, %r115, 939524096;
	setp.gt.u32 	%p51, %r113, 31743;
	or.b32  	%r117, %r115, 2139095040;
	selp.b32 	%r118, %r117, %r116, %p51;
	setp.lt.u32 	%p52, %r113, 1024;
	cvt.rn.f32.u32 	%f27, %r113;
	mul.rn.f32 	%f28, %f27, 0f33800000;
	mov.b32 	%r119, %f28;
	selp.b32 	%r120, %r119, %r118, %p52;
	shl.b32 	%r121, %r213, 16;
	and.b32  	%r122, %r121, -2147483648;
	or.b32  	%r213, %r120, %r122;
$L__BB0_90:
	mov.b32 	%f29, %r213;
	cvt.f64.f32 	%fd119, %f29;
$L__BB0_95:
	setp.gt.s32 	%p53, %r98, 3;
	@%p53 bra 	$L__BB0_101;
	setp.gt.s32 	%p59, %r98, 1;
	@%p59 bra 	$L__BB0_99;
	setp.eq.s32 	%p62, %r98, 0;
	@%p62 bra 	$L__BB0_121;
	setp.eq.s32 	%p63, %r98, 1;
	mov.f64 	%fd122, %fd6;
	@%p63 bra 	$L__BB0_120;
	bra.uni 	$L__BB0_122;
$L__BB0_120:
	sub.rn.f64 	%fd122, %fd6, %fd119;
	bra.uni 	$L__BB0_122;
$L__BB0_101:
	setp.gt.s32 	%p54, %r98, 5;
	@%p54 bra 	$L__BB0_104;
	setp.eq.s32 	%p57, %r98, 4;
	@%p57 bra 	$L__BB0_117;
	setp.eq.s32 	%p58, %r98, 5;
	mov.f64 	%fd122, %fd6;
	@%p58 bra 	$L__BB0_114;
	bra.uni 	$L__BB0_122;
$L__BB0_114:
	mov.f64 	%fd77, 0d4338000000000000;
	mov.f64 	%fd78, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd79, %fd6, %fd78, %fd77;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r30, %temp}, %fd79;
	}
	mov.f64 	%fd80, 0dC338000000000000;
	add.rn.f64 	%fd81, %fd79, %fd80;
	mov.f64 	%fd82, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd83, %fd81, %fd82, %fd6;
	mov.f64 	%fd84, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd85, %fd81, %fd84, %fd83;
	mov.f64 	%fd86, 0d3E928AF3FCA213EA;
	mov.f64 	%fd87, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd88, %fd87, %fd85, %fd86;
	mov.f64 	%fd89, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd90, %fd88, %fd85, %fd89;
	mov.f64 	%fd91, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd92, %fd90, %fd85, %fd91;
	mov.f64 	%fd93, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd94, %fd92, %fd85, %fd93;
	mov.f64 	%fd95, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd96, %fd94, %fd85, %fd95;
	mov.f64 	%fd97, 0d3F81111111122322;
	fma.rn.f64 	%fd98, %fd96, %fd85, %fd97;
	mov.f64 	%fd99, 0d3FA55555555502A1;
	fma.rn.f64 	%fd100, %fd98, %fd85, %fd99;
	mov.f64 	%fd101, 0d3FC5555555555511;
	fma.rn.f64 	%fd102, %fd100, %fd85, %fd101;
	mov.f64 	%fd103, 0d3FE000000000000B;
	fma.rn.f64 	%fd104, %fd102, %fd85, %fd103;
	mov.f64 	%fd105, 0d3FF0000000000000;
	fma.rn.f64 	%fd106, %fd104, %fd85, %fd105;
	fma.rn.f64 	%fd107, %fd106, %fd85, %fd105;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r31, %temp}, %fd107;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r32}, %fd107;
	}
	shl.b32 	%r137, %r30, 20;
	add.s32 	%r138, %r32, %r137;
	mov.b64 	%fd122, {%r31, %r138};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r139}, %fd6;
	}
	mov.b32 	%f31, %r139;
	abs.f32 	%f1, %f31;
	setp.lt.f32 	%p68, %f1, 0f4086232B;
	@%p68 bra 	$L__BB0_122;
	setp.lt.f64 	%p69, %fd6, 0d0000000000000000;
	add.rn.f64 	%fd108, %fd6, 0d7FF0000000000000;
	selp.f64 	%fd122, 0d0000000000000000, %fd108, %p69;
	setp.geu.f32 	%p70, %f1, 0f40874800;
	@%p70 bra 	$L__BB0_122;
	mov.f64 	%fd117, 0d4338000000000000;
	mov.f64 	%fd116, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd115, %fd6, %fd116, %fd117;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r209, %temp}, %fd115;
	}
	shr.u32 	%r140, %r209, 31;
	add.s32 	%r141, %r209, %r140;
	shr.s32 	%r142, %r141, 1;
	shl.b32 	%r143, %r142, 20;
	add.s32 	%r144, %r32, %r143;
	mov.b64 	%fd109, {%r31, %r144};
	sub.s32 	%r145, %r209, %r142;
	shl.b32 	%r146, %r145, 20;
	add.s32 	%r147, %r146, 1072693248;
	mov.u32 	%r148, 0;
	mov.b64 	%fd110, {%r148, %r147};
	mul.rn.f64 	%fd122, %fd109, %fd110;
	bra.uni 	$L__BB0_122;
$L__BB0_99:
	setp.eq.s32 	%p60, %r98, 2;
	@%p60 bra 	$L__BB0_119;
	setp.eq.s32 	%p61, %r98, 3;
	mov.f64 	%fd122, %fd6;
	@%p61 bra 	$L__BB0_118;
	bra.uni 	$L__BB0_122;
$L__BB0_118:
	div.rn.f64 	%fd122, %fd6, %fd119;
	bra.uni 	$L__BB0_122;
$L__BB0_104:
	setp.eq.s32 	%p55, %r98, 6;
	@%p55 bra 	$L__BB0_107;
	setp.ne.s32 	%p56, %r98, 7;
	mov.f64 	%fd122, %fd6;
	@%p56 bra 	$L__BB0_122;
	sqrt.rn.f64 	%fd122, %fd6;
	bra.uni 	$L__BB0_122;
$L__BB0_121:
	add.rn.f64 	%fd122, %fd6, %fd119;
	bra.uni 	$L__BB0_122;
$L__BB0_117:
	setp.lt.f64 	%p71, %fd6, 0d0000000000000000;
	selp.f64 	%fd122, 0d0000000000000000, %fd6, %p71;
	bra.uni 	$L__BB0_122;
$L__BB0_119:
	mul.rn.f64 	%fd122, %fd6, %fd119;
	bra.uni 	$L__BB0_122;
$L__BB0_107:
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r214}, %fd6;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%r215, %temp}, %fd6;
	}
	setp.gt.s32 	%p64, %r214, 1048575;
	mov.u32 	%r216, -1023;
	@%p64 bra 	$L__BB0_109;
	mul.rn.f64 	%fd6, %fd6, 0d4350000000000000;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r214}, %fd6;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%r215, %temp}, %fd6;
	}
	mov.u32 	%r216, -1077;
$L__BB0_109:
	add.s32 	%r126, %r214, -1;
	setp.lt.u32 	%p65, %r126, 2146435071;
	@%p65 bra 	$L__BB0_111;
	bra.uni 	$L__BB0_110;
$L__BB0_111:
	shr.u32 	%r128, %r214, 20;
	add.s32 	%r217, %r216, %r128;
	and.b32  	%r129, %r214, -2146435073;
	or.b32  	%r130, %r129, 1072693248;
	mov.b64 	%fd121, {%r215, %r130};
	setp.lt.s32 	%p67, %r130, 1073127583;
	@%p67 bra 	$L__BB0_113;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r131, %temp}, %fd121;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r132}, %fd121;
	}
	add.s32 	%r133, %r132, -1048576;
	mov.b64 	%fd121, {%r131, %r133};
	add.s32 	%r217, %r217, 1;
$L__BB0_113:
	add.rn.f64 	%fd33, %fd121, 0d3FF0000000000000;
	mov.f64 	%fd34, 0d3FF0000000000000;
	rcp.approx.ftz.f64 	%fd35, %fd33;
	neg.f64 	%fd36, %fd33;
	fma.rn.f64 	%fd37, %fd36, %fd35, %fd34;
	fma.rn.f64 	%fd38, %fd37, %fd37, %fd37;
	fma.rn.f64 	%fd39, %fd38, %fd35, %fd35;
	add.rn.f64 	%fd40, %fd121, 0dBFF0000000000000;
	mul.rn.f64 	%fd41, %fd40, %fd39;
	add.rn.f64 	%fd42, %fd41, %fd41;
	mul.rn.f64 	%fd43, %fd42, %fd42;
	mov.f64 	%fd44, 0d3ED0EE258B7A8B04;
	mov.f64 	%fd45, 0d3EB1380B3AE80F1E;
	fma.rn.f64 	%fd46, %fd45, %fd43, %fd44;
	mov.f64 	%fd47, 0d3EF3B2669F02676F;
	fma.rn.f64 	%fd48, %fd46, %fd43, %fd47;
	mov.f64 	%fd49, 0d3F1745CBA9AB0956;
	fma.rn.f64 	%fd50, %fd48, %fd43, %fd49;
	mov.f64 	%fd51, 0d3F3C71C72D1B5154;
	fma.rn.f64 	%fd52, %fd50, %fd43, %fd51;
	mov.f64 	%fd53, 0d3F624924923BE72D;
	fma.rn.f64 	%fd54, %fd52, %fd43, %fd53;
	mov.f64 	%fd55, 0d3F8999999999A3C4;
	fma.rn.f64 	%fd56, %fd54, %fd43, %fd55;
	mov.f64 	%fd57, 0d3FB5555555555554;
	fma.rn.f64 	%fd58, %fd56, %fd43, %fd57;
	sub.rn.f64 	%fd59, %fd40, %fd42;
	add.rn.f64 	%fd60, %fd59, %fd59;
	neg.f64 	%fd61, %fd42;
	fma.rn.f64 	%fd62, %fd61, %fd40, %fd60;
	mul.rn.f64 	%fd63, %fd39, %fd62;
	mul.rn.f64 	%fd64, %fd43, %fd58;
	fma.rn.f64 	%fd65, %fd64, %fd42, %fd63;
	xor.b32  	%r134, %r217, -2147483648;
	mov.u32 	%r135, -2147483648;
	mov.u32 	%r136, 1127219200;
	mov.b64 	%fd66, {%r134, %r136};
	mov.b64 	%fd67, {%r135, %r136};
	sub.rn.f64 	%fd68, %fd66, %fd67;
	mov.f64 	%fd69, 0d3FE62E42FEFA39EF;
	fma.rn.f64 	%fd70, %fd68, %fd69, %fd42;
	neg.f64 	%fd71, %fd68;
	fma.rn.f64 	%fd72, %fd71, %fd69, %fd70;
	sub.rn.f64 	%fd73, %fd72, %fd42;
	sub.rn.f64 	%fd74, %fd65, %fd73;
	mov.f64 	%fd75, 0d3C7ABC9E3B39803F;
	fma.rn.f64 	%fd76, %fd68, %fd75, %fd74;
	add.rn.f64 	%fd122, %fd70, %fd76;
	bra.uni 	$L__BB0_122;
$L__BB0_110:
	mov.f64 	%fd31, 0d7FF0000000000000;
	fma.rn.f64 	%fd32, %fd6, %fd31, %fd31;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r127}, %fd6;
	}
	mov.b32 	%f30, %r127;
	setp.eq.f32 	%p66, %f30, 0f00000000;
	selp.f64 	%fd122, 0dFFF0000000000000, %fd32, %p66;
$L__BB0_122:
	setp.eq.s32 	%p72, %r97, 3;
	@%p72 bra 	$L__BB0_142;
	bra.uni 	$L__BB0_123;
$L__BB0_142:
	mov.b64 	%rd257, %fd122;
	bra.uni 	$L__BB0_207;
$L__BB0_123:
	setp.lt.s32 	%p73, %r97, 3;
	@%p73 bra 	$L__BB0_128;
	bra.uni 	$L__BB0_124;
$L__BB0_128:
	setp.eq.s32 	%p78, %r97, 0;
	cvt.rn.f32.f64 	%f83, %fd122;
	@%p78 bra 	$L__BB0_131;
	cvt.f64.f32 	%fd30, %f83;
	setp.eq.f64 	%p79, %fd122, %fd30;
	@%p79 bra 	$L__BB0_131;
	setp.gt.f64 	%p80, %fd122, 0d0000000000000000;
	setp.gt.f64 	%p81, %fd122, %fd30;
	setp.lt.f64 	%p82, %fd122, %fd30;
	selp.u32 	%r149, -1, 0, %p81;
	selp.u32 	%r150, -1, 0, %p82;
	selp.b32 	%r151, %r150, %r149, %p80;
	and.b32  	%r152, %r151, 1;
	mov.b32 	%r153, %f83;
	sub.s32 	%r154, %r153, %r152;
	or.b32  	%r155, %r154, 1;
	mov.b32 	%f83, %r155;
$L__BB0_131:
	mov.b32 	%r218, %f83;
	@%p78 bra 	$L__BB0_141;
	shr.u32 	%r34, %r218, 16;
	and.b32  	%r35, %r34, 32768;
	and.b32  	%r36, %r218, 2147483647;
	setp.gt.u32 	%p84, %r36, 2139095040;
	@%p84 bra 	$L__BB0_140;
	bra.uni 	$L__BB0_133;
$L__BB0_140:
	setp.eq.s32 	%p88, %r97, 1;
	selp.b32 	%r167, 32256, 32704, %p88;
	or.b32  	%r218, %r35, %r167;
	bra.uni 	$L__BB0_141;
$L__BB0_124:
	setp.eq.s32 	%p74, %r97, 4;
	selp.b64 	%rd257, 2147483647, 9223372036854775807, %p74;
	cvt.rn.f64.s64 	%fd111, %rd257;
	setp.ge.f64 	%p75, %fd122, %fd111;
	@%p75 bra 	$L__BB0_207;
	not.b64 	%rd257, %rd257;
	cvt.rn.f64.s64 	%fd112, %rd257;
	setp.le.f64 	%p76, %fd122, %fd112;
	@%p76 bra 	$L__BB0_207;
	setp.nan.f64 	%p77, %fd122, %fd122;
	mov.u64 	%rd257, 0;
	@%p77 bra 	$L__BB0_207;
	cvt.rzi.s64.f64 	%rd257, %fd122;
	bra.uni 	$L__BB0_207;
$L__BB0_133:
	setp.eq.s32 	%p85, %r97, 2;
	@%p85 bra 	$L__BB0_139;
	bra.uni 	$L__BB0_134;
$L__BB0_139:
	and.b32  	%r163, %r34, 1;
	add.s32 	%r164, %r36, %r163;
	add.s32 	%r165, %r164, 32767;
	shr.u32 	%r166, %r165, 16;
	or.b32  	%r218, %r166, %r35;
	bra.uni 	$L__BB0_141;
$L__BB0_134:
	setp.gt.u32 	%p86, %r36, 1199566847;
	@%p86 bra 	$L__BB0_138;
	bra.uni 	$L__BB0_135;
$L__BB0_138:
	or.b32  	%r218, %r35, 31744;
	bra.uni 	$L__BB0_141;
$L__BB0_151:
	ld.u32 	%r219, [%rd221];
	bra.uni 	$L__BB0_152;
$L__BB0_167:
	ld.u32 	%r221, [%rd222];
	bra.uni 	$L__BB0_168;
$L__BB0_135:
	setp.lt.u32 	%p87, %r36, 947912704;
	@%p87 bra 	$L__BB0_137;
	bra.uni 	$L__BB0_136;
$L__BB0_137:
	mov.b32 	%f32, %r36;
	add.rn.f32 	%f33, %f32, 0f3F000000;
	mov.b32 	%r161, %f33;
	add.s32 	%r162, %r161, -1056964608;
	or.b32  	%r218, %r162, %r35;
	bra.uni 	$L__BB0_141;
$L__BB0_136:
	shr.u32 	%r156, %r218, 13;
	and.b32  	%r157, %r156, 1;
	add.s32 	%r158, %r36, %r157;
	add.s32 	%r159, %r158, -939520001;
	shr.u32 	%r160, %r159, 13;
	or.b32  	%r218, %r160, %r35;
$L__BB0_141:
	cvt.u64.u32 	%rd257, %r218;
$L__BB0_207:
	setp.eq.s32 	%p130, %r97, 5;
	@%p130 bra 	$L__BB0_209;
	setp.ne.s32 	%p131, %r97, 3;
	@%p131 bra 	$L__BB0_210;
$L__BB0_209:
	st.u64 	[%rd223], %rd257;
	bra.uni 	$L__BB0_215;
$L__BB0_210:
	or.b32  	%r208, %r97, 4;
	setp.ne.s32 	%p132, %r208, 4;
	@%p132 bra 	$L__BB0_213;
	@%p130 bra 	$L__BB0_213;
	@%p131 bra 	$L__BB0_214;
$L__BB0_213:
	st.u16 	[%rd223], %rd257;
$L__BB0_215:
	add.s64 	%rd213, %rd213, %rd4;
	ld.param.u64 	%rd211, [%rd3+72];
	setp.lt.s64 	%p135, %rd213, %rd211;
	@%p135 bra 	$L__BB0_2;
$L__BB0_216:
	ret;
}
.visible .entry kp_reduce(
	.param .align 8 .b8 kp_reduce_param_0[72]
)
{
	.reg .pred 	%p<85>;
	.reg .b16 	%rs<14>;
	.reg .f32 	%f<16>;
	.reg .b32 	%r<96>;
	.reg .f64 	%fd<48>;
	.reg .b64 	%rd<80>;
	ld.param.v2.u32 	{%r30, %r31}, [kp_reduce_param_0+56];
	ld.param.u32 	%r29, [kp_reduce_param_0+64];
	ld.param.f64 	%fd30, [kp_reduce_param_0+48];
	ld.param.u64 	%rd46, [kp_reduce_param_0+40];
	ld.param.u64 	%rd45, [kp_reduce_param_0+32];
	ld.param.u64 	%rd44, [kp_reduce_param_0+24];
	ld.param.u64 	%rd43, [kp_reduce_param_0+16];
	ld.param.u64 	%rd41, [kp_reduce_param_0];
	mul.lo.s64 	%rd3, %rd46, %rd45;
	mov.u32 	%r32, %ctaid.x;
	mov.u32 	%r33, %ntid.x;
	cvt.u64.u32 	%rd4, %r33;
	mul.wide.u32 	%rd47, %r32, %r33;
	mov.u32 	%r34, %tid.x;
	cvt.u64.u32 	%rd48, %r34;
	add.s64 	%rd71, %rd47, %rd48;
	mul.lo.s64 	%rd6, %rd3, %rd43;
	setp.ge.s64 	%p1, %rd71, %rd6;
	@%p1 bra 	$L__BB1_75;
	mul.lo.s64 	%rd7, %rd45, %rd44;
	setp.eq.s32 	%p2, %r29, 0;
	selp.f64 	%fd1, 0d0000000000000000, 0dFFF0000000000000, %p2;
	setp.eq.s32 	%p3, %r31, 5;
	setp.eq.s32 	%p4, %r31, 3;
	or.pred  	%p5, %p4, %p3;
	or.b32  	%r35, %r31, 4;
	setp.eq.s32 	%p6, %r35, 4;
	selp.b64 	%rd49, 4, 2, %p6;
	selp.b64 	%rd8, 8, %rd49, %p5;
	setp.eq.s32 	%p7, %r30, 5;
	setp.eq.s32 	%p8, %r30, 3;
	or.pred  	%p9, %p8, %p7;
	or.b32  	%r36, %r30, 4;
	setp.eq.s32 	%p10, %r36, 4;
	selp.b64 	%rd50, 4, 2, %p10;
	selp.b64 	%rd9, 8, %rd50, %p9;
	cvt.u16.u64 	%rs1, %rd9;
	cvt.u16.u64 	%rs2, %rd8;
	mov.u32 	%r37, %nctaid.x;
	cvt.u64.u32 	%rd51, %r37;
	mul.lo.s64 	%rd10, %rd51, %rd4;
	setp.eq.s32 	%p11, %r31, 4;
	selp.b64 	%rd11, 2147483647, 9223372036854775807, %p11;
	cvt.rn.f64.s64 	%fd2, %rd11;
	not.b64 	%rd12, %rd11;
	cvt.rn.f64.s64 	%fd3, %rd12;
	setp.eq.s32 	%p12, %r31, 1;
	selp.b32 	%r4, 32256, 32704, %p12;
	mul.lo.s64 	%rd13, %rd3, %rd9;
$L__BB1_2:
	or.b64  	%rd52, %rd71, %rd3;
	and.b64  	%rd53, %rd52, -4294967296;
	setp.eq.s64 	%p13, %rd53, 0;
	@%p13 bra 	$L__BB1_4;
	div.s64 	%rd72, %rd71, %rd3;
	mul.lo.s64 	%rd54, %rd72, %rd3;
	sub.s64 	%rd21, %rd71, %rd54;
	bra.uni 	$L__BB1_5;
$L__BB1_4:
	cvt.u32.u64 	%r38, %rd3;
	cvt.u32.u64 	%r39, %rd71;
	div.u32 	%r40, %r39, %r38;
	mul.lo.s32 	%r41, %r40, %r38;
	sub.s32 	%r42, %r39, %r41;
	cvt.u64.u32 	%rd72, %r40;
	cvt.u64.u32 	%rd21, %r42;
$L__BB1_5:
	mul.lo.s64 	%rd22, %rd7, %rd72;
	setp.ge.s64 	%p14, %rd21, %rd7;
	mov.f64 	%fd47, %fd1;
	@%p14 bra 	$L__BB1_48;
	setp.eq.s16 	%p15, %rs1, 8;
	@%p15 bra 	$L__BB1_21;
	setp.ne.s16 	%p16, %rs1, 4;
	@%p16 bra 	$L__BB1_35;
	add.s64 	%rd55, %rd21, %rd22;
	mul.lo.s64 	%rd56, %rd9, %rd55;
	add.s64 	%rd74, %rd41, %rd56;
	mov.f64 	%fd47, %fd1;
$L__BB1_9:
	ld.u32 	%r5, [%rd74];
	setp.gt.s32 	%p17, %r30, 2;
	@%p17 bra 	$L__BB1_13;
	bra.uni 	$L__BB1_10;
$L__BB1_13:
	@%p8 bra 	$L__BB1_76;
	setp.eq.s32 	%p19, %r30, 4;
	@%p19 bra 	$L__BB1_17;
	@%p7 bra 	$L__BB1_16;
	bra.uni 	$L__BB1_18;
$L__BB1_16:
	cvt.rn.f64.u32 	%fd41, %r5;
	bra.uni 	$L__BB1_20;
$L__BB1_10:
	setp.eq.s32 	%p21, %r30, 0;
	@%p21 bra 	$L__BB1_19;
	setp.eq.s32 	%p22, %r30, 2;
	@%p22 bra 	$L__BB1_12;
	bra.uni 	$L__BB1_18;
$L__BB1_12:
	shl.b32 	%r5, %r5, 16;
	bra.uni 	$L__BB1_19;
$L__BB1_76:
	cvt.u64.u32 	%rd57, %r5;
	mov.b64 	%fd41, %rd57;
	bra.uni 	$L__BB1_20;
$L__BB1_17:
	cvt.rn.f64.s32 	%fd41, %r5;
	bra.uni 	$L__BB1_20;
$L__BB1_18:
	and.b32  	%r43, %r5, 32767;
	shl.b32 	%r44, %r5, 13;
	and.b32  	%r45, %r44, 268427264;
	add.s32 	%r46, %r45, 939524096;
	setp.gt.u32 	%p23, %r43, 31743;
	or.b32  	%r47, %r45, 2139095040;
	selp.b32 	%r48, %r47, %r46, %p23;
	setp.lt.u32 	%p24, %r43, 1024;
	cvt.rn.f32.u32 	%f4, %r43;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r49, %f5;
	selp.b32 	%r50, %r49, %r48, %p24;
	shl.b32 	%r51, %r5, 16;
	and.b32  	%r52, %r51, -2147483648;
	or.b32  	%r5, %r50, %r52;
$L__BB1_19:
	mov.b32 	%f6, %r5;
	cvt.f64.f32 	%fd41, %f6;
$L__BB1_20:
	add.rn.f64 	%fd31, %fd47, %fd41;
	selp.f64 	%fd32, %fd31, %fd47, %p2;
	setp.num.f64 	%p26, %fd32, %fd32;
	setp.ne.s32 	%p27, %r29, 0;
	and.pred  	%p28, %p27, %p26;
	setp.gtu.f64 	%p29, %fd41, %fd32;
	and.pred  	%p30, %p29, %p28;
	selp.f64 	%fd47, %fd41, %fd32, %p30;
	add.s64 	%rd74, %rd74, %rd13;
	add.s64 	%rd21, %rd21, %rd3;
	setp.lt.s64 	%p31, %rd21, %rd7;
	@%p31 bra 	$L__BB1_9;
	bra.uni 	$L__BB1_48;
$L__BB1_21:
	mov.f64 	%fd47, %fd1;
	setp.eq.s32 	%p32, %r30, 4;
	@%p32 bra 	$L__BB1_34;
	bra.uni 	$L__BB1_23;
$L__BB1_34:
	add.s64 	%rd61, %rd21, %rd22;
	mul.lo.s64 	%rd62, %rd61, %rd9;
	add.s64 	%rd63, %rd62, %rd41;
	ld.u32 	%r63, [%rd63];
	cvt.rn.f64.s32 	%fd35, %r63;
	add.rn.f64 	%fd36, %fd47, %fd35;
	selp.f64 	%fd37, %fd36, %fd47, %p2;
	setp.num.f64 	%p47, %fd37, %fd37;
	setp.ne.s32 	%p48, %r29, 0;
	and.pred  	%p49, %p48, %p47;
	setp.ltu.f64 	%p50, %fd37, %fd35;
	and.pred  	%p51, %p50, %p49;
	selp.f64 	%fd47, %fd35, %fd37, %p51;
	add.s64 	%rd21, %rd21, %rd3;
	setp.lt.s64 	%p52, %rd21, %rd7;
	@%p52 bra 	$L__BB1_34;
	bra.uni 	$L__BB1_48;
$L__BB1_23:
	add.s64 	%rd58, %rd21, %rd22;
	mul.lo.s64 	%rd59, %rd58, %rd9;
	add.s64 	%rd60, %rd59, %rd41;
	ld.u64 	%rd29, [%rd60];
	@%p8 bra 	$L__BB1_26;
	setp.ne.s32 	%p34, %r30, 5;
	@%p34 bra 	$L__BB1_27;
	cvt.rn.f64.s64 	%fd43, %rd29;
	bra.uni 	$L__BB1_32;
$L__BB1_26:
	mov.b64 	%fd43, %rd29;
	bra.uni 	$L__BB1_32;
$L__BB1_27:
	cvt.u32.u64 	%r93, %rd29;
	setp.eq.s32 	%p35, %r30, 0;
	@%p35 bra 	$L__BB1_31;
	setp.ne.s32 	%p36, %r30, 2;
	@%p36 bra 	$L__BB1_30;
	shl.b32 	%r93, %r93, 16;
	bra.uni 	$L__BB1_31;
$L__BB1_30:
	and.b32  	%r53, %r93, 32767;
	shl.b32 	%r54, %r93, 13;
	and.b32  	%r55, %r54, 268427264;
	add.s32 	%r56, %r55, 939524096;
	setp.gt.u32 	%p37, %r53, 31743;
	or.b32  	%r57, %r55, 2139095040;
	selp.b32 	%r58, %r57, %r56, %p37;
	setp.lt.u32 	%p38, %r53, 1024;
	cvt.rn.f32.u32 	%f7, %r53;
	mul.rn.f32 	%f8, %f7, 0f33800000;
	mov.b32 	%r59, %f8;
	selp.b32 	%r60, %r59, %r58, %p38;
	shl.b32 	%r61, %r93, 16;
	and.b32  	%r62, %r61, -2147483648;
	or.b32  	%r93, %r60, %r62;
$L__BB1_31:
	mov.b32 	%f9, %r93;
	cvt.f64.f32 	%fd43, %f9;
$L__BB1_32:
	add.rn.f64 	%fd33, %fd47, %fd43;
	selp.f64 	%fd34, %fd33, %fd47, %p2;
	setp.num.f64 	%p40, %fd34, %fd34;
	setp.ne.s32 	%p41, %r29, 0;
	and.pred  	%p42, %p41, %p40;
	setp.gtu.f64 	%p43, %fd43, %fd34;
	and.pred  	%p44, %p43, %p42;
	selp.f64 	%fd47, %fd43, %fd34, %p44;
	add.s64 	%rd21, %rd21, %rd3;
	setp.lt.s64 	%p45, %rd21, %rd7;
	@%p45 bra 	$L__BB1_23;
	bra.uni 	$L__BB1_48;
$L__BB1_35:
	mov.f64 	%fd47, %fd1;
$L__BB1_36:
	add.s64 	%rd64, %rd21, %rd22;
	mul.lo.s64 	%rd65, %rd64, %rd9;
	add.s64 	%rd66, %rd65, %rd41;
	ld.u16 	%rs3, [%rd66];
	@%p7 bra 	$L__BB1_40;
	setp.eq.s32 	%p54, %r30, 4;
	@%p54 bra 	$L__BB1_41;
	setp.ne.s32 	%p55, %r30, 3;
	@%p55 bra 	$L__BB1_42;
	cvt.u64.u16 	%rd67, %rs3;
	mov.b64 	%fd46, %rd67;
	bra.uni 	$L__BB1_47;
$L__BB1_40:
	cvt.rn.f64.u16 	%fd46, %rs3;
	bra.uni 	$L__BB1_47;
$L__BB1_41:
	cvt.rn.f64.u16 	%fd46, %rs3;
	bra.uni 	$L__BB1_47;
$L__BB1_42:
	cvt.u32.u16 	%r94, %rs3;
	setp.eq.s32 	%p56, %r30, 0;
	@%p56 bra 	$L__BB1_46;
	setp.ne.s32 	%p57, %r30, 2;
	@%p57 bra 	$L__BB1_45;
	shl.b32 	%r94, %r94, 16;
	bra.uni 	$L__BB1_46;
$L__BB1_45:
	and.b32  	%r64, %r94, 32767;
	shl.b32 	%r65, %r94, 13;
	and.b32  	%r66, %r65, 268427264;
	add.s32 	%r67, %r66, 939524096;
	setp.gt.u32 	%p58, %r64, 31743;
	or.b32  	%r68, %r66, 2139095040;
	selp.b32 	%r69, %r68, %r67, %p58;
	setp.lt.u32 	%p59, %r64, 1024;
	cvt.rn.f32.u32 	%f10, %r64;
	mul.rn.f32 	%f11, %f10, 0f33800000;
	mov.b32 	%r70, %f11;
	selp.b32 	%r71, %r70, %r69, %p59;
	shl.b32 	%r72, %r94, 16;
	and.b32  	%r73, %r72, -2147483648;
	or.b32  	%r94, %r71, %r73;
$L__BB1_46:
	mov.b32 	%f12, %r94;
	cvt.f64.f32 	%fd46, %f12;
$L__BB1_47:
	add.rn.f64 	%fd38, %fd47, %fd46;
	selp.f64 	%fd39, %fd38, %fd47, %p2;
	setp.num.f64 	%p61, %fd39, %fd39;
	setp.ne.s32 	%p62, %r29, 0;
	and.pred  	%p63, %p62, %p61;
	setp.gtu.f64 	%p64, %fd46, %fd39;
	and.pred  	%p65, %p64, %p63;
	selp.f64 	%fd47, %fd46, %fd39, %p65;
	add.s64 	%rd21, %rd21, %rd3;
	setp.lt.s64 	%p66, %rd21, %rd7;
	@%p66 bra 	$L__BB1_36;
$L__BB1_48:
	ld.param.u64 	%rd70, [kp_reduce_param_0+8];
	mul.lo.s64 	%rd68, %rd71, %rd8;
	add.s64 	%rd35, %rd68, %rd70;
	div.rn.f64 	%fd28, %fd47, %fd30;
	@%p4 bra 	$L__BB1_68;
	bra.uni 	$L__BB1_49;
$L__BB1_68:
	mov.b64 	%rd79, %fd28;
	bra.uni 	$L__BB1_69;
$L__BB1_49:
	setp.lt.s32 	%p68, %r31, 3;
	@%p68 bra 	$L__BB1_54;
	bra.uni 	$L__BB1_50;
$L__BB1_54:
	setp.eq.s32 	%p72, %r31, 0;
	cvt.rn.f32.f64 	%f15, %fd28;
	@%p72 bra 	$L__BB1_57;
	cvt.f64.f32 	%fd29, %f15;
	setp.eq.f64 	%p73, %fd28, %fd29;
	@%p73 bra 	$L__BB1_57;
	setp.gt.f64 	%p74, %fd28, 0d0000000000000000;
	setp.gt.f64 	%p75, %fd28, %fd29;
	setp.lt.f64 	%p76, %fd28, %fd29;
	selp.u32 	%r74, -1, 0, %p75;
	selp.u32 	%r75, -1, 0, %p76;
	selp.b32 	%r76, %r75, %r74, %p74;
	and.b32  	%r77, %r76, 1;
	mov.b32 	%r78, %f15;
	sub.s32 	%r79, %r78, %r77;
	or.b32  	%r80, %r79, 1;
	mov.b32 	%f15, %r80;
$L__BB1_57:
	mov.b32 	%r95, %f15;
	@%p72 bra 	$L__BB1_67;
	shr.u32 	%r18, %r95, 16;
	and.b32  	%r19, %r18, 32768;
	and.b32  	%r20, %r95, 2147483647;
	setp.gt.u32 	%p78, %r20, 2139095040;
	@%p78 bra 	$L__BB1_66;
	bra.uni 	$L__BB1_59;
$L__BB1_66:
	or.b32  	%r95, %r19, %r4;
	bra.uni 	$L__BB1_67;
$L__BB1_50:
	setp.ge.f64 	%p69, %fd28, %fd2;
	mov.u64 	%rd79, %rd11;
	@%p69 bra 	$L__BB1_69;
	setp.le.f64 	%p70, %fd28, %fd3;
	mov.u64 	%rd79, %rd12;
	@%p70 bra 	$L__BB1_69;
	setp.nan.f64 	%p71, %fd28, %fd28;
	mov.u64 	%rd79, 0;
	@%p71 bra 	$L__BB1_69;
	cvt.rzi.s64.f64 	%rd79, %fd28;
	bra.uni 	$L__BB1_69;
$L__BB1_59:
	setp.eq.s32 	%p79, %r31, 2;
	@%p79 bra 	$L__BB1_65;
	bra.uni 	$L__BB1_60;
$L__BB1_65:
	and.b32  	%r88, %r18, 1;
	add.s32 	%r89, %r20, %r88;
	add.s32 	%r90, %r89, 32767;
	shr.u32 	%r91, %r90, 16;
	or.b32  	%r95, %r91, %r19;
	bra.uni 	$L__BB1_67;
$L__BB1_60:
	setp.gt.u32 	%p80, %r20, 1199566847;
	@%p80 bra 	$L__BB1_64;
	bra.uni 	$L__BB1_61;
$L__BB1_64:
	or.b32  	%r95, %r19, 31744;
	bra.uni 	$L__BB1_67;
$L__BB1_61:
	setp.lt.u32 	%p81, %r20, 947912704;
	@%p81 bra 	$L__BB1_63;
	bra.uni 	$L__BB1_62;
$L__BB1_63:
	mov.b32 	%f13, %r20;
	add.rn.f32 	%f14, %f13, 0f3F000000;
	mov.b32 	%r86, %f14;
	add.s32 	%r87, %r86, -1056964608;
	or.b32  	%r95, %r87, %r19;
	bra.uni 	$L__BB1_67;
$L__BB1_62:
	shr.u32 	%r81, %r95, 13;
	and.b32  	%r82, %r81, 1;
	add.s32 	%r83, %r20, %r82;
	add.s32 	%r84, %r83, -939520001;
	shr.u32 	%r85, %r84, 13;
	or.b32  	%r95, %r85, %r19;
$L__BB1_67:
	cvt.u64.u32 	%rd79, %r95;
$L__BB1_69:
	setp.eq.s16 	%p82, %rs2, 8;
	@%p82 bra 	$L__BB1_72;
	setp.ne.s16 	%p83, %rs2, 4;
	@%p83 bra 	$L__BB1_73;
	st.u32 	[%rd35], %rd79;
	bra.uni 	$L__BB1_74;
$L__BB1_72:
	st.u64 	[%rd35], %rd79;
	bra.uni 	$L__BB1_74;
$L__BB1_73:
	st.u16 	[%rd35], %rd79;
$L__BB1_74:
	add.s64 	%rd71, %rd71, %rd10;
	setp.lt.s64 	%p84, %rd71, %rd6;
	@%p84 bra 	$L__BB1_2;
$L__BB1_75:
	ret;
}
.visible .entry kp_take(
	.param .align 8 .b8 kp_take_param_0[64]
)
{
	.reg .pred 	%p<75>;
	.reg .b16 	%rs<13>;
	.reg .b32 	%r<144>;
	.reg .b64 	%rd<489>;
	ld.param.v2.u32 	{%r21, %r22}, [kp_take_param_0+56];
	ld.param.u64 	%rd239, [kp_take_param_0+48];
	ld.param.u64 	%rd238, [kp_take_param_0+40];
	ld.param.u64 	%rd237, [kp_take_param_0+32];
	ld.param.u64 	%rd236, [kp_take_param_0+24];
	ld.param.u64 	%rd235, [kp_take_param_0+16];
	ld.param.u64 	%rd234, [kp_take_param_0+8];
	ld.param.u64 	%rd233, [kp_take_param_0];
	mov.u32 	%r23, %ctaid.x;
	mov.u32 	%r24, %ntid.x;
	cvt.u64.u32 	%rd1, %r24;
	mul.wide.u32 	%rd2, %r23, %r24;
	mov.u32 	%r25, %tid.x;
	cvt.u64.u32 	%rd3, %r25;
	add.s64 	%rd440, %rd2, %rd3;
	setp.ge.s64 	%p1, %rd440, %rd236;
	@%p1 bra 	$L__BB2_169;
	setp.eq.s32 	%p2, %r22, 0;
	setp.eq.s32 	%p3, %r21, 5;
	setp.eq.s32 	%p4, %r21, 3;
	or.pred  	%p5, %p4, %p3;
	or.b32  	%r26, %r21, 4;
	setp.eq.s32 	%p6, %r26, 4;
	selp.b64 	%rd240, 4, 2, %p6;
	selp.b64 	%rd12, 8, %rd240, %p5;
	cvt.u16.u64 	%rs1, %rd12;
	mov.u32 	%r27, %nctaid.x;
	cvt.u64.u32 	%rd13, %r27;
	mul.lo.s64 	%rd14, %rd13, %rd1;
	@%p2 bra 	$L__BB2_70;
	setp.eq.s16 	%p7, %rs1, 8;
	@%p7 bra 	$L__BB2_21;
	bra.uni 	$L__BB2_3;
$L__BB2_21:
	not.b64 	%rd256, %rd440;
	add.s64 	%rd39, %rd236, %rd256;
	or.b64  	%rd257, %rd39, %rd14;
	and.b64  	%rd258, %rd257, -4294967296;
	setp.eq.s64 	%p15, %rd258, 0;
	@%p15 bra 	$L__BB2_23;
	div.u64 	%rd431, %rd39, %rd14;
	bra.uni 	$L__BB2_24;
$L__BB2_70:
	not.b64 	%rd341, %rd440;
	add.s64 	%rd126, %rd236, %rd341;
	or.b64  	%rd342, %rd126, %rd14;
	and.b64  	%rd343, %rd342, -4294967296;
	setp.eq.s64 	%p35, %rd343, 0;
	@%p35 bra 	$L__BB2_72;
	div.u64 	%rd458, %rd126, %rd14;
	bra.uni 	$L__BB2_73;
$L__BB2_3:
	shl.b64 	%rd241, %rd2, 3;
	add.s64 	%rd242, %rd234, %rd241;
	shl.b64 	%rd243, %rd3, 3;
	add.s64 	%rd425, %rd242, %rd243;
	shl.b64 	%rd16, %rd14, 3;
	mul.lo.s64 	%rd244, %rd12, %rd440;
	add.s64 	%rd424, %rd235, %rd244;
	mul.lo.s64 	%rd245, %rd12, %rd13;
	mul.lo.s64 	%rd18, %rd245, %rd1;
	cvt.u32.u64 	%r28, %rd239;
	cvt.u32.u64 	%r33, %rd238;
$L__BB2_4:
	or.b64  	%rd246, %rd440, %rd239;
	and.b64  	%rd247, %rd246, -4294967296;
	setp.eq.s64 	%p8, %rd247, 0;
	@%p8 bra 	$L__BB2_6;
	div.s64 	%rd427, %rd440, %rd239;
	mul.lo.s64 	%rd248, %rd427, %rd239;
	sub.s64 	%rd428, %rd440, %rd248;
	bra.uni 	$L__BB2_7;
$L__BB2_6:
	cvt.u32.u64 	%r29, %rd440;
	div.u32 	%r30, %r29, %r28;
	mul.lo.s32 	%r31, %r30, %r28;
	sub.s32 	%r32, %r29, %r31;
	cvt.u64.u32 	%rd427, %r30;
	cvt.u64.u32 	%rd428, %r32;
$L__BB2_7:
	ld.u64 	%rd28, [%rd425];
	or.b64  	%rd249, %rd427, %rd238;
	and.b64  	%rd250, %rd249, -4294967296;
	setp.eq.s64 	%p9, %rd250, 0;
	@%p9 bra 	$L__BB2_9;
	div.s64 	%rd429, %rd427, %rd238;
	bra.uni 	$L__BB2_10;
$L__BB2_9:
	cvt.u32.u64 	%r34, %rd427;
	div.u32 	%r35, %r34, %r33;
	cvt.u64.u32 	%rd429, %r35;
$L__BB2_10:
	mul.lo.s64 	%rd252, %rd429, %rd237;
	add.s64 	%rd253, %rd252, %rd28;
	mul.lo.s64 	%rd254, %rd253, %rd239;
	add.s64 	%rd32, %rd254, %rd428;
	setp.lt.s64 	%p10, %rd28, 0;
	mov.u64 	%rd35, 0;
	@%p10 bra 	$L__BB2_15;
	setp.eq.s16 	%p11, %rs1, 4;
	mul.lo.s64 	%rd255, %rd32, %rd12;
	add.s64 	%rd33, %rd255, %rd233;
	@%p11 bra 	$L__BB2_13;
	bra.uni 	$L__BB2_12;
$L__BB2_13:
	ld.u32 	%r138, [%rd33];
	bra.uni 	$L__BB2_14;
$L__BB2_12:
	ld.u16 	%r138, [%rd33];
$L__BB2_14:
	cvt.u64.u32 	%rd35, %r138;
$L__BB2_15:
	@%p7 bra 	$L__BB2_18;
	setp.ne.s16 	%p13, %rs1, 4;
	@%p13 bra 	$L__BB2_19;
	st.u32 	[%rd424], %rd35;
	bra.uni 	$L__BB2_20;
$L__BB2_18:
	st.u64 	[%rd424], %rd35;
	bra.uni 	$L__BB2_20;
$L__BB2_19:
	st.u16 	[%rd424], %rd35;
$L__BB2_20:
	add.s64 	%rd440, %rd440, %rd14;
	add.s64 	%rd425, %rd425, %rd16;
	add.s64 	%rd424, %rd424, %rd18;
	setp.lt.s64 	%p14, %rd440, %rd236;
	@%p14 bra 	$L__BB2_4;
	bra.uni 	$L__BB2_169;
$L__BB2_72:
	cvt.u32.u64 	%r83, %rd14;
	cvt.u32.u64 	%r84, %rd126;
	div.u32 	%r85, %r84, %r83;
	cvt.u64.u32 	%rd458, %r85;
$L__BB2_73:
	add.s64 	%rd344, %rd458, 1;
	and.b64  	%rd461, %rd344, 3;
	setp.eq.s64 	%p36, %rd461, 0;
	@%p36 bra 	$L__BB2_94;
	mul.lo.s64 	%rd345, %rd12, %rd440;
	add.s64 	%rd459, %rd235, %rd345;
	cvt.u32.u64 	%r86, %rd239;
	cvt.u32.u64 	%r91, %rd238;
$L__BB2_75:
	.pragma "nounroll";
	or.b64  	%rd346, %rd440, %rd239;
	and.b64  	%rd347, %rd346, -4294967296;
	setp.eq.s64 	%p37, %rd347, 0;
	@%p37 bra 	$L__BB2_77;
	div.s64 	%rd462, %rd440, %rd239;
	mul.lo.s64 	%rd348, %rd462, %rd239;
	sub.s64 	%rd463, %rd440, %rd348;
	bra.uni 	$L__BB2_78;
$L__BB2_77:
	cvt.u32.u64 	%r87, %rd440;
	div.u32 	%r88, %r87, %r86;
	mul.lo.s32 	%r89, %r88, %r86;
	sub.s32 	%r90, %r87, %r89;
	cvt.u64.u32 	%rd462, %r88;
	cvt.u64.u32 	%rd463, %r90;
$L__BB2_78:
	or.b64  	%rd349, %rd462, %rd238;
	and.b64  	%rd350, %rd349, -4294967296;
	setp.eq.s64 	%p38, %rd350, 0;
	@%p38 bra 	$L__BB2_80;
	div.s64 	%rd464, %rd462, %rd238;
	mul.lo.s64 	%rd351, %rd464, %rd238;
	sub.s64 	%rd465, %rd462, %rd351;
	bra.uni 	$L__BB2_81;
$L__BB2_80:
	cvt.u32.u64 	%r92, %rd462;
	div.u32 	%r93, %r92, %r91;
	mul.lo.s32 	%r94, %r93, %r91;
	sub.s32 	%r95, %r92, %r94;
	cvt.u64.u32 	%rd464, %r93;
	cvt.u64.u32 	%rd465, %r95;
$L__BB2_81:
	shl.b64 	%rd353, %rd465, 3;
	add.s64 	%rd354, %rd353, %rd234;
	mul.lo.s64 	%rd355, %rd464, %rd237;
	ld.u64 	%rd356, [%rd354];
	mov.u64 	%rd466, 0;
	add.s64 	%rd357, %rd355, %rd356;
	mul.lo.s64 	%rd358, %rd357, %rd239;
	add.s64 	%rd147, %rd358, %rd463;
	setp.lt.s64 	%p39, %rd356, 0;
	@%p39 bra 	$L__BB2_88;
	mul.lo.s64 	%rd359, %rd147, %rd12;
	add.s64 	%rd148, %rd359, %rd233;
	setp.eq.s16 	%p40, %rs1, 8;
	@%p40 bra 	$L__BB2_85;
	setp.ne.s16 	%p41, %rs1, 4;
	@%p41 bra 	$L__BB2_86;
	ld.u32 	%r139, [%rd148];
	bra.uni 	$L__BB2_87;
$L__BB2_85:
	ld.u64 	%rd466, [%rd148];
	bra.uni 	$L__BB2_88;
$L__BB2_86:
	ld.u16 	%r139, [%rd148];
$L__BB2_87:
	cvt.u64.u32 	%rd466, %r139;
$L__BB2_88:
	setp.eq.s16 	%p42, %rs1, 8;
	@%p42 bra 	$L__BB2_91;
	setp.ne.s16 	%p43, %rs1, 4;
	@%p43 bra 	$L__BB2_92;
	st.u32 	[%rd459], %rd466;
	bra.uni 	$L__BB2_93;
$L__BB2_91:
	st.u64 	[%rd459], %rd466;
	bra.uni 	$L__BB2_93;
$L__BB2_92:
	st.u16 	[%rd459], %rd466;
$L__BB2_93:
	add.s64 	%rd440, %rd440, %rd14;
	mul.lo.s64 	%rd361, %rd12, %rd13;
	mul.lo.s64 	%rd363, %rd361, %rd1;
	add.s64 	%rd459, %rd459, %rd363;
	add.s64 	%rd461, %rd461, -1;
	setp.ne.s64 	%p44, %rd461, 0;
	@%p44 bra 	$L__BB2_75;
$L__BB2_94:
	setp.lt.u64 	%p45, %rd458, 3;
	@%p45 bra 	$L__BB2_169;
	cvt.u32.u64 	%r98, %rd239;
	cvt.u32.u64 	%r103, %rd238;
$L__BB2_96:
	or.b64  	%rd364, %rd440, %rd239;
	and.b64  	%rd365, %rd364, -4294967296;
	setp.eq.s64 	%p46, %rd365, 0;
	@%p46 bra 	$L__BB2_98;
	div.s64 	%rd469, %rd440, %rd239;
	mul.lo.s64 	%rd366, %rd469, %rd239;
	sub.s64 	%rd470, %rd440, %rd366;
	bra.uni 	$L__BB2_99;
$L__BB2_98:
	cvt.u32.u64 	%r99, %rd440;
	div.u32 	%r100, %r99, %r98;
	mul.lo.s32 	%r101, %r100, %r98;
	sub.s32 	%r102, %r99, %r101;
	cvt.u64.u32 	%rd469, %r100;
	cvt.u64.u32 	%rd470, %r102;
$L__BB2_99:
	or.b64  	%rd367, %rd469, %rd238;
	and.b64  	%rd368, %rd367, -4294967296;
	setp.eq.s64 	%p47, %rd368, 0;
	@%p47 bra 	$L__BB2_101;
	div.s64 	%rd471, %rd469, %rd238;
	mul.lo.s64 	%rd369, %rd471, %rd238;
	sub.s64 	%rd472, %rd469, %rd369;
	bra.uni 	$L__BB2_102;
$L__BB2_101:
	cvt.u32.u64 	%r104, %rd469;
	div.u32 	%r105, %r104, %r103;
	mul.lo.s32 	%r106, %r105, %r103;
	sub.s32 	%r107, %r104, %r106;
	cvt.u64.u32 	%rd471, %r105;
	cvt.u64.u32 	%rd472, %r107;
$L__BB2_102:
	shl.b64 	%rd371, %rd472, 3;
	add.s64 	%rd372, %rd371, %rd234;
	mul.lo.s64 	%rd373, %rd471, %rd237;
	ld.u64 	%rd374, [%rd372];
	mov.u64 	%rd473, 0;
	add.s64 	%rd375, %rd373, %rd374;
	mul.lo.s64 	%rd376, %rd375, %rd239;
	add.s64 	%rd169, %rd376, %rd470;
	mul.lo.s64 	%rd377, %rd440, %rd12;
	add.s64 	%rd170, %rd377, %rd235;
	setp.lt.s64 	%p48, %rd374, 0;
	@%p48 bra 	$L__BB2_109;
	mul.lo.s64 	%rd378, %rd169, %rd12;
	add.s64 	%rd171, %rd378, %rd233;
	setp.eq.s16 	%p49, %rs1, 8;
	@%p49 bra 	$L__BB2_106;
	setp.ne.s16 	%p50, %rs1, 4;
	@%p50 bra 	$L__BB2_107;
	ld.u32 	%r140, [%rd171];
	bra.uni 	$L__BB2_108;
$L__BB2_106:
	ld.u64 	%rd473, [%rd171];
	bra.uni 	$L__BB2_109;
$L__BB2_107:
	ld.u16 	%r140, [%rd171];
$L__BB2_108:
	cvt.u64.u32 	%rd473, %r140;
$L__BB2_109:
	setp.eq.s16 	%p51, %rs1, 8;
	@%p51 bra 	$L__BB2_112;
	setp.ne.s16 	%p52, %rs1, 4;
	@%p52 bra 	$L__BB2_113;
	st.u32 	[%rd170], %rd473;
	bra.uni 	$L__BB2_114;
$L__BB2_112:
	st.u64 	[%rd170], %rd473;
	bra.uni 	$L__BB2_114;
$L__BB2_113:
	st.u16 	[%rd170], %rd473;
$L__BB2_114:
	add.s64 	%rd175, %rd440, %rd14;
	or.b64  	%rd379, %rd175, %rd239;
	and.b64  	%rd380, %rd379, -4294967296;
	setp.eq.s64 	%p53, %rd380, 0;
	@%p53 bra 	$L__BB2_116;
	div.s64 	%rd474, %rd175, %rd239;
	mul.lo.s64 	%rd381, %rd474, %rd239;
	sub.s64 	%rd475, %rd175, %rd381;
	bra.uni 	$L__BB2_117;
$L__BB2_116:
	cvt.u32.u64 	%r109, %rd175;
	div.u32 	%r110, %r109, %r98;
	mul.lo.s32 	%r111, %r110, %r98;
	sub.s32 	%r112, %r109, %r111;
	cvt.u64.u32 	%rd474, %r110;
	cvt.u64.u32 	%rd475, %r112;
$L__BB2_117:
	or.b64  	%rd382, %rd474, %rd238;
	and.b64  	%rd383, %rd382, -4294967296;
	setp.eq.s64 	%p54, %rd383, 0;
	@%p54 bra 	$L__BB2_119;
	div.s64 	%rd476, %rd474, %rd238;
	mul.lo.s64 	%rd384, %rd476, %rd238;
	sub.s64 	%rd477, %rd474, %rd384;
	bra.uni 	$L__BB2_120;
$L__BB2_119:
	cvt.u32.u64 	%r114, %rd474;
	div.u32 	%r115, %r114, %r103;
	mul.lo.s32 	%r116, %r115, %r103;
	sub.s32 	%r117, %r114, %r116;
	cvt.u64.u32 	%rd476, %r115;
	cvt.u64.u32 	%rd477, %r117;
$L__BB2_120:
	shl.b64 	%rd386, %rd477, 3;
	add.s64 	%rd387, %rd386, %rd234;
	mul.lo.s64 	%rd388, %rd476, %rd237;
	ld.u64 	%rd389, [%rd387];
	mov.u64 	%rd478, 0;
	add.s64 	%rd390, %rd388, %rd389;
	mul.lo.s64 	%rd391, %rd390, %rd239;
	add.s64 	%rd188, %rd391, %rd475;
	mul.lo.s64 	%rd392, %rd175, %rd12;
	add.s64 	%rd189, %rd392, %rd235;
	setp.lt.s64 	%p55, %rd389, 0;
	@%p55 bra 	$L__BB2_127;
	mul.lo.s64 	%rd393, %rd188, %rd12;
	add.s64 	%rd190, %rd393, %rd233;
	@%p51 bra 	$L__BB2_124;
	setp.ne.s16 	%p57, %rs1, 4;
	@%p57 bra 	$L__BB2_125;
	ld.u32 	%r141, [%rd190];
	bra.uni 	$L__BB2_126;
$L__BB2_124:
	ld.u64 	%rd478, [%rd190];
	bra.uni 	$L__BB2_127;
$L__BB2_125:
	ld.u16 	%r141, [%rd190];
$L__BB2_126:
	cvt.u64.u32 	%rd478, %r141;
$L__BB2_127:
	@%p51 bra 	$L__BB2_130;
	setp.ne.s16 	%p59, %rs1, 4;
	@%p59 bra 	$L__BB2_131;
	st.u32 	[%rd189], %rd478;
	bra.uni 	$L__BB2_132;
$L__BB2_130:
	st.u64 	[%rd189], %rd478;
	bra.uni 	$L__BB2_132;
$L__BB2_131:
	st.u16 	[%rd189], %rd478;
$L__BB2_132:
	add.s64 	%rd194, %rd175, %rd14;
	or.b64  	%rd394, %rd194, %rd239;
	and.b64  	%rd395, %rd394, -4294967296;
	setp.eq.s64 	%p60, %rd395, 0;
	@%p60 bra 	$L__BB2_134;
	div.s64 	%rd479, %rd194, %rd239;
	mul.lo.s64 	%rd396, %rd479, %rd239;
	sub.s64 	%rd480, %rd194, %rd396;
	bra.uni 	$L__BB2_135;
$L__BB2_134:
	cvt.u32.u64 	%r119, %rd194;
	div.u32 	%r120, %r119, %r98;
	mul.lo.s32 	%r121, %r120, %r98;
	sub.s32 	%r122, %r119, %r121;
	cvt.u64.u32 	%rd479, %r120;
	cvt.u64.u32 	%rd480, %r122;
$L__BB2_135:
	or.b64  	%rd397, %rd479, %rd238;
	and.b64  	%rd398, %rd397, -4294967296;
	setp.eq.s64 	%p61, %rd398, 0;
	@%p61 bra 	$L__BB2_137;
	div.s64 	%rd481, %rd479, %rd238;
	mul.lo.s64 	%rd399, %rd481, %rd238;
	sub.s64 	%rd482, %rd479, %rd399;
	bra.uni 	$L__BB2_138;
$L__BB2_137:
	cvt.u32.u64 	%r124, %rd479;
	div.u32 	%r125, %r124, %r103;
	mul.lo.s32 	%r126, %r125, %r103;
	sub.s32 	%r127, %r124, %r126;
	cvt.u64.u32 	%rd481, %r125;
	cvt.u64.u32 	%rd482, %r127;
$L__BB2_138:
	shl.b64 	%rd401, %rd482, 3;
	add.s64 	%rd402, %rd401, %rd234;
	mul.lo.s64 	%rd403, %rd481, %rd237;
	ld.u64 	%rd404, [%rd402];
	mov.u64 	%rd483, 0;
	add.s64 	%rd405, %rd403, %rd404;
	mul.lo.s64 	%rd406, %rd405, %rd239;
	add.s64 	%rd207, %rd406, %rd480;
	mul.lo.s64 	%rd407, %rd194, %rd12;
	add.s64 	%rd208, %rd407, %rd235;
	setp.lt.s64 	%p62, %rd404, 0;
	@%p62 bra 	$L__BB2_145;
	mul.lo.s64 	%rd408, %rd207, %rd12;
	add.s64 	%rd209, %rd408, %rd233;
	@%p51 bra 	$L__BB2_142;
	setp.ne.s16 	%p64, %rs1, 4;
	@%p64 bra 	$L__BB2_143;
	ld.u32 	%r142, [%rd209];
	bra.uni 	$L__BB2_144;
$L__BB2_142:
	ld.u64 	%rd483, [%rd209];
	bra.uni 	$L__BB2_145;
$L__BB2_143:
	ld.u16 	%r142, [%rd209];
$L__BB2_144:
	cvt.u64.u32 	%rd483, %r142;
$L__BB2_145:
	@%p51 bra 	$L__BB2_148;
	setp.ne.s16 	%p66, %rs1, 4;
	@%p66 bra 	$L__BB2_149;
	st.u32 	[%rd208], %rd483;
	bra.uni 	$L__BB2_150;
$L__BB2_148:
	st.u64 	[%rd208], %rd483;
	bra.uni 	$L__BB2_150;
$L__BB2_149:
	st.u16 	[%rd208], %rd483;
$L__BB2_150:
	add.s64 	%rd213, %rd194, %rd14;
	or.b64  	%rd409, %rd213, %rd239;
	and.b64  	%rd410, %rd409, -4294967296;
	setp.eq.s64 	%p67, %rd410, 0;
	@%p67 bra 	$L__BB2_152;
	div.s64 	%rd484, %rd213, %rd239;
	mul.lo.s64 	%rd411, %rd484, %rd239;
	sub.s64 	%rd485, %rd213, %rd411;
	bra.uni 	$L__BB2_153;
$L__BB2_152:
	cvt.u32.u64 	%r129, %rd213;
	div.u32 	%r130, %r129, %r98;
	mul.lo.s32 	%r131, %r130, %r98;
	sub.s32 	%r132, %r129, %r131;
	cvt.u64.u32 	%rd484, %r130;
	cvt.u64.u32 	%rd485, %r132;
$L__BB2_153:
	or.b64  	%rd412, %rd484, %rd238;
	and.b64  	%rd413, %rd412, -4294967296;
	setp.eq.s64 	%p68, %rd413, 0;
	@%p68 bra 	$L__BB2_155;
	div.s64 	%rd486, %rd484, %rd238;
	mul.lo.s64 	%rd414, %rd486, %rd238;
	sub.s64 	%rd487, %rd484, %rd414;
	bra.uni 	$L__BB2_156;
$L__BB2_155:
	cvt.u32.u64 	%r134, %rd484;
	div.u32 	%r135, %r134, %r103;
	mul.lo.s32 	%r136, %r135, %r103;
	sub.s32 	%r137, %r134, %r136;
	cvt.u64.u32 	%rd486, %r135;
	cvt.u64.u32 	%rd487, %r137;
$L__BB2_156:
	shl.b64 	%rd416, %rd487, 3;
	add.s64 	%rd417, %rd416, %rd234;
	mul.lo.s64 	%rd418, %rd486, %rd237;
	ld.u64 	%rd419, [%rd417];
	mov.u64 	%rd488, 0;
	add.s64 	%rd420, %rd418, %rd419;
	mul.lo.s64 	%rd421, %rd420, %rd239;
	add.s64 	%rd226, %rd421, %rd485;
	mul.lo.s64 	%rd422, %rd213, %rd12;
	add.s64 	%rd227, %rd422, %rd235;
	setp.lt.s64 	%p69, %rd419, 0;
	@%p69 bra 	$L__BB2_163;
	mul.lo.s64 	%rd423, %rd226, %rd12;
	add.s64 	%rd228, %rd423, %rd233;
	@%p51 bra 	$L__BB2_160;
	setp.ne.s16 	%p71, %rs1, 4;
	@%p71 bra 	$L__BB2_161;
	ld.u32 	%r143, [%rd228];
	bra.uni 	$L__BB2_162;
$L__BB2_160:
	ld.u64 	%rd488, [%rd228];
	bra.uni 	$L__BB2_163;
$L__BB2_161:
	ld.u16 	%r143, [%rd228];
$L__BB2_162:
	cvt.u64.u32 	%rd488, %r143;
$L__BB2_163:
	@%p51 bra 	$L__BB2_166;
	setp.ne.s16 	%p73, %rs1, 4;
	@%p73 bra 	$L__BB2_167;
	st.u32 	[%rd227], %rd488;
	bra.uni 	$L__BB2_168;
$L__BB2_166:
	st.u64 	[%rd227], %rd488;
	bra.uni 	$L__BB2_168;
$L__BB2_167:
	st.u16 	[%rd227], %rd488;
$L__BB2_168:
	add.s64 	%rd440, %rd213, %rd14;
	setp.lt.s64 	%p74, %rd440, %rd236;
	@%p74 bra 	$L__BB2_96;
	bra.uni 	$L__BB2_169;
$L__BB2_23:
	cvt.u32.u64 	%r36, %rd14;
	cvt.u32.u64 	%r37, %rd39;
	div.u32 	%r38, %r37, %r36;
	cvt.u64.u32 	%rd431, %r38;
$L__BB2_24:
	add.s64 	%rd259, %rd431, 1;
	and.b64  	%rd435, %rd259, 3;
	setp.eq.s64 	%p16, %rd435, 0;
	@%p16 bra 	$L__BB2_35;
	mul.lo.s64 	%rd260, %rd12, %rd440;
	add.s64 	%rd433, %rd235, %rd260;
	shl.b64 	%rd261, %rd2, 3;
	add.s64 	%rd262, %rd234, %rd261;
	shl.b64 	%rd263, %rd3, 3;
	add.s64 	%rd432, %rd262, %rd263;
	cvt.u32.u64 	%r39, %rd239;
	cvt.u32.u64 	%r44, %rd238;
$L__BB2_26:
	.pragma "nounroll";
	or.b64  	%rd264, %rd440, %rd239;
	and.b64  	%rd265, %rd264, -4294967296;
	setp.eq.s64 	%p17, %rd265, 0;
	@%p17 bra 	$L__BB2_28;
	div.s64 	%rd436, %rd440, %rd239;
	mul.lo.s64 	%rd266, %rd436, %rd239;
	sub.s64 	%rd437, %rd440, %rd266;
	bra.uni 	$L__BB2_29;
$L__BB2_28:
	cvt.u32.u64 	%r40, %rd440;
	div.u32 	%r41, %r40, %r39;
	mul.lo.s32 	%r42, %r41, %r39;
	sub.s32 	%r43, %r40, %r42;
	cvt.u64.u32 	%rd436, %r41;
	cvt.u64.u32 	%rd437, %r43;
$L__BB2_29:
	ld.u64 	%rd56, [%rd432];
	or.b64  	%rd267, %rd436, %rd238;
	and.b64  	%rd268, %rd267, -4294967296;
	setp.eq.s64 	%p18, %rd268, 0;
	@%p18 bra 	$L__BB2_31;
	div.s64 	%rd438, %rd436, %rd238;
	bra.uni 	$L__BB2_32;
$L__BB2_31:
	cvt.u32.u64 	%r45, %rd436;
	div.u32 	%r46, %r45, %r44;
	cvt.u64.u32 	%rd438, %r46;
$L__BB2_32:
	mul.lo.s64 	%rd270, %rd438, %rd237;
	add.s64 	%rd271, %rd270, %rd56;
	mul.lo.s64 	%rd272, %rd271, %rd239;
	add.s64 	%rd60, %rd272, %rd437;
	setp.lt.s64 	%p19, %rd56, 0;
	mov.u64 	%rd439, 0;
	@%p19 bra 	$L__BB2_34;
	mul.lo.s64 	%rd273, %rd60, %rd12;
	add.s64 	%rd274, %rd273, %rd233;
	ld.u64 	%rd439, [%rd274];
$L__BB2_34:
	st.u64 	[%rd433], %rd439;
	mul.wide.u32 	%rd277, %r27, %r24;
	add.s64 	%rd440, %rd440, %rd277;
	mul.lo.s64 	%rd278, %rd12, %rd13;
	mul.lo.s64 	%rd279, %rd278, %rd1;
	add.s64 	%rd433, %rd433, %rd279;
	shl.b64 	%rd280, %rd277, 3;
	add.s64 	%rd432, %rd432, %rd280;
	add.s64 	%rd435, %rd435, -1;
	setp.ne.s64 	%p20, %rd435, 0;
	@%p20 bra 	$L__BB2_26;
$L__BB2_35:
	setp.lt.u64 	%p21, %rd431, 3;
	@%p21 bra 	$L__BB2_169;
	mul.wide.u32 	%rd68, %r27, %r24;
	cvt.u32.u64 	%r51, %rd239;
	cvt.u32.u64 	%r56, %rd238;
$L__BB2_37:
	or.b64  	%rd281, %rd440, %rd239;
	and.b64  	%rd282, %rd281, -4294967296;
	setp.eq.s64 	%p22, %rd282, 0;
	@%p22 bra 	$L__BB2_39;
	div.s64 	%rd442, %rd440, %rd239;
	mul.lo.s64 	%rd283, %rd442, %rd239;
	sub.s64 	%rd443, %rd440, %rd283;
	bra.uni 	$L__BB2_40;
$L__BB2_39:
	cvt.u32.u64 	%r52, %rd440;
	div.u32 	%r53, %r52, %r51;
	mul.lo.s32 	%r54, %r53, %r51;
	sub.s32 	%r55, %r52, %r54;
	cvt.u64.u32 	%rd442, %r53;
	cvt.u64.u32 	%rd443, %r55;
$L__BB2_40:
	shl.b64 	%rd284, %rd440, 3;
	add.s64 	%rd285, %rd284, %rd234;
	ld.u64 	%rd76, [%rd285];
	or.b64  	%rd286, %rd442, %rd238;
	and.b64  	%rd287, %rd286, -4294967296;
	setp.eq.s64 	%p23, %rd287, 0;
	@%p23 bra 	$L__BB2_42;
	div.s64 	%rd444, %rd442, %rd238;
	bra.uni 	$L__BB2_43;
$L__BB2_42:
	cvt.u32.u64 	%r57, %rd442;
	div.u32 	%r58, %r57, %r56;
	cvt.u64.u32 	%rd444, %r58;
$L__BB2_43:
	mul.lo.s64 	%rd289, %rd444, %rd237;
	add.s64 	%rd290, %rd289, %rd76;
	mul.lo.s64 	%rd291, %rd290, %rd239;
	add.s64 	%rd80, %rd291, %rd443;
	setp.lt.s64 	%p24, %rd76, 0;
	mov.u64 	%rd445, 0;
	@%p24 bra 	$L__BB2_45;
	mul.lo.s64 	%rd292, %rd80, %rd12;
	add.s64 	%rd293, %rd292, %rd233;
	ld.u64 	%rd445, [%rd293];
$L__BB2_45:
	mul.lo.s64 	%rd294, %rd440, %rd12;
	add.s64 	%rd295, %rd294, %rd235;
	st.u64 	[%rd295], %rd445;
	add.s64 	%rd83, %rd440, %rd68;
	or.b64  	%rd296, %rd83, %rd239;
	and.b64  	%rd297, %rd296, -4294967296;
	setp.eq.s64 	%p25, %rd297, 0;
	@%p25 bra 	$L__BB2_47;
	div.s64 	%rd446, %rd83, %rd239;
	mul.lo.s64 	%rd298, %rd446, %rd239;
	sub.s64 	%rd447, %rd83, %rd298;
	bra.uni 	$L__BB2_48;
$L__BB2_47:
	cvt.u32.u64 	%r60, %rd83;
	div.u32 	%r61, %r60, %r51;
	mul.lo.s32 	%r62, %r61, %r51;
	sub.s32 	%r63, %r60, %r62;
	cvt.u64.u32 	%rd446, %r61;
	cvt.u64.u32 	%rd447, %r63;
$L__BB2_48:
	shl.b64 	%rd299, %rd83, 3;
	add.s64 	%rd300, %rd299, %rd234;
	ld.u64 	%rd90, [%rd300];
	or.b64  	%rd301, %rd446, %rd238;
	and.b64  	%rd302, %rd301, -4294967296;
	setp.eq.s64 	%p26, %rd302, 0;
	@%p26 bra 	$L__BB2_50;
	div.s64 	%rd448, %rd446, %rd238;
	bra.uni 	$L__BB2_51;
$L__BB2_50:
	cvt.u32.u64 	%r65, %rd446;
	div.u32 	%r66, %r65, %r56;
	cvt.u64.u32 	%rd448, %r66;
$L__BB2_51:
	mul.lo.s64 	%rd304, %rd448, %rd237;
	add.s64 	%rd305, %rd304, %rd90;
	mul.lo.s64 	%rd306, %rd305, %rd239;
	add.s64 	%rd94, %rd306, %rd447;
	setp.lt.s64 	%p27, %rd90, 0;
	mov.u64 	%rd449, 0;
	@%p27 bra 	$L__BB2_53;
	mul.lo.s64 	%rd307, %rd94, %rd12;
	add.s64 	%rd308, %rd307, %rd233;
	ld.u64 	%rd449, [%rd308];
$L__BB2_53:
	mul.lo.s64 	%rd309, %rd83, %rd12;
	add.s64 	%rd310, %rd309, %rd235;
	st.u64 	[%rd310], %rd449;
	add.s64 	%rd97, %rd83, %rd68;
	or.b64  	%rd311, %rd97, %rd239;
	and.b64  	%rd312, %rd311, -4294967296;
	setp.eq.s64 	%p28, %rd312, 0;
	@%p28 bra 	$L__BB2_55;
	div.s64 	%rd450, %rd97, %rd239;
	mul.lo.s64 	%rd313, %rd450, %rd239;
	sub.s64 	%rd451, %rd97, %rd313;
	bra.uni 	$L__BB2_56;
$L__BB2_55:
	cvt.u32.u64 	%r68, %rd97;
	div.u32 	%r69, %r68, %r51;
	mul.lo.s32 	%r70, %r69, %r51;
	sub.s32 	%r71, %r68, %r70;
	cvt.u64.u32 	%rd450, %r69;
	cvt.u64.u32 	%rd451, %r71;
$L__BB2_56:
	shl.b64 	%rd314, %rd97, 3;
	add.s64 	%rd315, %rd314, %rd234;
	ld.u64 	%rd104, [%rd315];
	or.b64  	%rd316, %rd450, %rd238;
	and.b64  	%rd317, %rd316, -4294967296;
	setp.eq.s64 	%p29, %rd317, 0;
	@%p29 bra 	$L__BB2_58;
	div.s64 	%rd452, %rd450, %rd238;
	bra.uni 	$L__BB2_59;
$L__BB2_58:
	cvt.u32.u64 	%r73, %rd450;
	div.u32 	%r74, %r73, %r56;
	cvt.u64.u32 	%rd452, %r74;
$L__BB2_59:
	mul.lo.s64 	%rd319, %rd452, %rd237;
	add.s64 	%rd320, %rd319, %rd104;
	mul.lo.s64 	%rd321, %rd320, %rd239;
	add.s64 	%rd108, %rd321, %rd451;
	setp.lt.s64 	%p30, %rd104, 0;
	mov.u64 	%rd453, 0;
	@%p30 bra 	$L__BB2_61;
	mul.lo.s64 	%rd322, %rd108, %rd12;
	add.s64 	%rd323, %rd322, %rd233;
	ld.u64 	%rd453, [%rd323];
$L__BB2_61:
	mul.lo.s64 	%rd324, %rd97, %rd12;
	add.s64 	%rd325, %rd324, %rd235;
	st.u64 	[%rd325], %rd453;
	add.s64 	%rd111, %rd97, %rd68;
	or.b64  	%rd326, %rd111, %rd239;
	and.b64  	%rd327, %rd326, -4294967296;
	setp.eq.s64 	%p31, %rd327, 0;
	@%p31 bra 	$L__BB2_63;
	div.s64 	%rd454, %rd111, %rd239;
	mul.lo.s64 	%rd328, %rd454, %rd239;
	sub.s64 	%rd455, %rd111, %rd328;
	bra.uni 	$L__BB2_64;
$L__BB2_63:
	cvt.u32.u64 	%r76, %rd111;
	div.u32 	%r77, %r76, %r51;
	mul.lo.s32 	%r78, %r77, %r51;
	sub.s32 	%r79, %r76, %r78;
	cvt.u64.u32 	%rd454, %r77;
	cvt.u64.u32 	%rd455, %r79;
$L__BB2_64:
	shl.b64 	%rd329, %rd111, 3;
	add.s64 	%rd330, %rd329, %rd234;
	ld.u64 	%rd118, [%rd330];
	or.b64  	%rd331, %rd454, %rd238;
	and.b64  	%rd332, %rd331, -4294967296;
	setp.eq.s64 	%p32, %rd332, 0;
	@%p32 bra 	$L__BB2_66;
	div.s64 	%rd456, %rd454, %rd238;
	bra.uni 	$L__BB2_67;
$L__BB2_66:
	cvt.u32.u64 	%r81, %rd454;
	div.u32 	%r82, %r81, %r56;
	cvt.u64.u32 	%rd456, %r82;
$L__BB2_67:
	mul.lo.s64 	%rd334, %rd456, %rd237;
	add.s64 	%rd335, %rd334, %rd118;
	mul.lo.s64 	%rd336, %rd335, %rd239;
	add.s64 	%rd122, %rd336, %rd455;
	setp.lt.s64 	%p33, %rd118, 0;
	mov.u64 	%rd457, 0;
	@%p33 bra 	$L__BB2_69;
	mul.lo.s64 	%rd337, %rd122, %rd12;
	add.s64 	%rd338, %rd337, %rd233;
	ld.u64 	%rd457, [%rd338];
$L__BB2_69:
	mul.lo.s64 	%rd339, %rd111, %rd12;
	add.s64 	%rd340, %rd339, %rd235;
	st.u64 	[%rd340], %rd457;
	add.s64 	%rd440, %rd111, %rd68;
	setp.lt.s64 	%p34, %rd440, %rd236;
	@%p34 bra 	$L__BB2_37;
$L__BB2_169:
	ret;
}
.visible .entry kp_copy(
	.param .align 8 .b8 kp_copy_param_0[264]
)
{
	.reg .pred 	%p<196>;
	.reg .f32 	%f<24>;
	.reg .b32 	%r<287>;
	.reg .f64 	%fd<13>;
	.reg .b64 	%rd<449>;
	mov.b64 	%rd137, kp_copy_param_0;
	mov.u64 	%rd3, %rd137;
	mov.u32 	%r91, %ctaid.x;
	mov.u32 	%r92, %ntid.x;
	cvt.u64.u32 	%rd1, %r92;
	mul.wide.u32 	%rd138, %r91, %r92;
	mov.u32 	%r93, %tid.x;
	cvt.u64.u32 	%rd139, %r93;
	add.s64 	%rd395, %rd138, %rd139;
	ld.param.u64 	%rd140, [kp_copy_param_0+32];
	setp.ge.s64 	%p1, %rd395, %rd140;
	@%p1 bra 	$L__BB3_252;
	mov.u32 	%r94, %nctaid.x;
	cvt.u64.u32 	%rd141, %r94;
	mul.lo.s64 	%rd4, %rd141, %rd1;
	add.s64 	%rd5, %rd3, 16;
	bra.uni 	$L__BB3_2;
$L__BB3_120:
	setp.lt.s64 	%p74, %rd405, 1;
	mov.u32 	%r271, 0;
	mov.u32 	%r270, %r271;
	@%p74 bra 	$L__BB3_122;
	ld.u32 	%r270, [%rd403];
$L__BB3_122:
	setp.lt.s64 	%p75, %rd98, 2;
	@%p75 bra 	$L__BB3_124;
	ld.param.u64 	%rd319, [%rd3+240];
	add.s64 	%rd320, %rd319, %rd403;
	ld.u32 	%r271, [%rd320];
$L__BB3_124:
	setp.lt.s64 	%p76, %rd98, 3;
	mov.u32 	%r273, 0;
	mov.u32 	%r272, %r273;
	@%p76 bra 	$L__BB3_126;
	ld.param.u64 	%rd321, [%rd3+240];
	shl.b64 	%rd322, %rd321, 1;
	add.s64 	%rd323, %rd322, %rd403;
	ld.u32 	%r272, [%rd323];
$L__BB3_126:
	setp.lt.s64 	%p77, %rd98, 4;
	@%p77 bra 	$L__BB3_128;
	ld.param.u64 	%rd324, [%rd3+240];
	mul.lo.s64 	%rd325, %rd324, 3;
	add.s64 	%rd326, %rd325, %rd403;
	ld.u32 	%r273, [%rd326];
$L__BB3_128:
	setp.lt.s64 	%p78, %rd98, 5;
	mov.u32 	%r275, 0;
	mov.u32 	%r274, %r275;
	@%p78 bra 	$L__BB3_130;
	ld.param.u64 	%rd327, [%rd3+240];
	shl.b64 	%rd328, %rd327, 2;
	add.s64 	%rd329, %rd328, %rd403;
	ld.u32 	%r274, [%rd329];
$L__BB3_130:
	setp.lt.s64 	%p79, %rd98, 6;
	@%p79 bra 	$L__BB3_132;
	ld.param.u64 	%rd330, [%rd3+240];
	mul.lo.s64 	%rd331, %rd330, 5;
	add.s64 	%rd332, %rd331, %rd403;
	ld.u32 	%r275, [%rd332];
$L__BB3_132:
	setp.lt.s64 	%p80, %rd98, 7;
	mov.u32 	%r277, 0;
	mov.u32 	%r276, %r277;
	@%p80 bra 	$L__BB3_134;
	ld.param.u64 	%rd333, [%rd3+240];
	mul.lo.s64 	%rd334, %rd333, 6;
	add.s64 	%rd335, %rd334, %rd403;
	ld.u32 	%r276, [%rd335];
$L__BB3_134:
	setp.lt.s64 	%p81, %rd98, 8;
	@%p81 bra 	$L__BB3_136;
	ld.param.u64 	%rd336, [%rd3+240];
	mul.lo.s64 	%rd337, %rd336, 7;
	add.s64 	%rd338, %rd337, %rd403;
	ld.u32 	%r277, [%rd338];
$L__BB3_136:
	setp.lt.s64 	%p177, %rd405, 1;
	@%p177 bra 	$L__BB3_138;
	st.u32 	[%rd404], %r270;
$L__BB3_138:
	setp.lt.s64 	%p178, %rd98, 2;
	@%p178 bra 	$L__BB3_140;
	ld.param.u64 	%rd339, [%rd3+248];
	add.s64 	%rd340, %rd339, %rd404;
	st.u32 	[%rd340], %r271;
$L__BB3_140:
	setp.lt.s64 	%p179, %rd98, 3;
	@%p179 bra 	$L__BB3_142;
	ld.param.u64 	%rd341, [%rd3+248];
	shl.b64 	%rd342, %rd341, 1;
	add.s64 	%rd343, %rd342, %rd404;
	st.u32 	[%rd343], %r272;
$L__BB3_142:
	setp.lt.s64 	%p180, %rd98, 4;
	@%p180 bra 	$L__BB3_144;
	ld.param.u64 	%rd344, [%rd3+248];
	mul.lo.s64 	%rd345, %rd344, 3;
	add.s64 	%rd346, %rd345, %rd404;
	st.u32 	[%rd346], %r273;
$L__BB3_144:
	setp.lt.s64 	%p181, %rd98, 5;
	@%p181 bra 	$L__BB3_146;
	ld.param.u64 	%rd347, [%rd3+248];
	shl.b64 	%rd348, %rd347, 2;
	add.s64 	%rd349, %rd348, %rd404;
	st.u32 	[%rd349], %r274;
$L__BB3_146:
	setp.lt.s64 	%p182, %rd98, 6;
	@%p182 bra 	$L__BB3_148;
	ld.param.u64 	%rd350, [%rd3+248];
	mul.lo.s64 	%rd351, %rd350, 5;
	add.s64 	%rd352, %rd351, %rd404;
	st.u32 	[%rd352], %r275;
$L__BB3_148:
	setp.lt.s64 	%p183, %rd98, 7;
	@%p183 bra 	$L__BB3_150;
	ld.param.u64 	%rd353, [%rd3+248];
	mul.lo.s64 	%rd354, %rd353, 6;
	add.s64 	%rd355, %rd354, %rd404;
	st.u32 	[%rd355], %r276;
$L__BB3_150:
	min.s64 	%rd367, %rd405, 8;
	setp.lt.s64 	%p184, %rd367, 8;
	@%p184 bra 	$L__BB3_251;
	ld.param.u64 	%rd356, [%rd3+248];
	mul.lo.s64 	%rd357, %rd356, 7;
	add.s64 	%rd358, %rd357, %rd404;
	st.u32 	[%rd358], %r277;
	bra.uni 	$L__BB3_251;
$L__BB3_2:
	add.s64 	%rd364, %rd3, 24;
	ld.param.u64 	%rd403, [%rd3];
	ld.param.u64 	%rd404, [%rd3+8];
	ld.param.u64 	%rd10, [%rd3+232];
	ld.param.u32 	%r2, [%rd364+4];
	setp.lt.s32 	%p2, %r2, 1;
	mov.u64 	%rd405, 1;
	mov.u64 	%rd396, %rd395;
	@%p2 bra 	$L__BB3_8;
	mov.u64 	%rd396, 0;
	setp.eq.s32 	%p3, %r2, 1;
	@%p3 bra 	$L__BB3_7;
	ld.param.u64 	%rd370, [%rd3+40];
	or.b64  	%rd144, %rd395, %rd370;
	and.b64  	%rd145, %rd144, -4294967296;
	setp.eq.s64 	%p4, %rd145, 0;
	@%p4 bra 	$L__BB3_6;
	ld.param.u64 	%rd371, [%rd3+40];
	div.s64 	%rd396, %rd395, %rd371;
	bra.uni 	$L__BB3_7;
$L__BB3_6:
	ld.param.u64 	%rd372, [%rd3+40];
	cvt.u32.u64 	%r95, %rd372;
	cvt.u32.u64 	%r96, %rd395;
	div.u32 	%r97, %r96, %r95;
	cvt.u64.u32 	%rd396, %r97;
$L__BB3_7:
	ld.param.u64 	%rd373, [%rd3+40];
	ld.param.u32 	%r238, [%rd3+256];
	ld.param.u64 	%rd369, [%rd3+8];
	ld.param.u64 	%rd368, [%rd3];
	mul.lo.s64 	%rd146, %rd396, %rd373;
	sub.s64 	%rd147, %rd395, %rd146;
	ld.param.u64 	%rd148, [%rd3+48];
	mul.lo.s64 	%rd149, %rd147, %rd148;
	add.s64 	%rd403, %rd149, %rd368;
	ld.param.u64 	%rd150, [%rd3+56];
	mul.lo.s64 	%rd151, %rd147, %rd150;
	add.s64 	%rd404, %rd151, %rd369;
	shl.b64 	%rd152, %rd147, 3;
	sub.s64 	%rd153, %rd10, %rd152;
	setp.eq.s32 	%p5, %r238, 0;
	selp.b64 	%rd405, %rd153, 1, %p5;
$L__BB3_8:
	setp.lt.s32 	%p6, %r2, 2;
	@%p6 bra 	$L__BB3_14;
	ld.param.u64 	%rd22, [%rd3+64];
	mov.u64 	%rd401, 0;
	setp.eq.s32 	%p7, %r2, 2;
	@%p7 bra 	$L__BB3_13;
	or.b64  	%rd155, %rd396, %rd22;
	and.b64  	%rd156, %rd155, -4294967296;
	setp.eq.s64 	%p8, %rd156, 0;
	@%p8 bra 	$L__BB3_12;
	ld.param.u64 	%rd374, [%rd3+64];
	div.s64 	%rd401, %rd396, %rd374;
	bra.uni 	$L__BB3_13;
$L__BB3_12:
	ld.param.u64 	%rd376, [%rd3+64];
	cvt.u32.u64 	%r98, %rd376;
	cvt.u32.u64 	%r99, %rd396;
	div.u32 	%r100, %r99, %r98;
	cvt.u64.u32 	%rd401, %r100;
$L__BB3_13:
	ld.param.u64 	%rd375, [%rd3+64];
	ld.param.u32 	%r237, [%rd3+256];
	mul.lo.s64 	%rd157, %rd401, %rd375;
	sub.s64 	%rd158, %rd396, %rd157;
	ld.param.u64 	%rd159, [%rd3+72];
	mul.lo.s64 	%rd160, %rd158, %rd159;
	add.s64 	%rd403, %rd160, %rd403;
	ld.param.u64 	%rd161, [%rd3+80];
	mul.lo.s64 	%rd162, %rd158, %rd161;
	add.s64 	%rd404, %rd162, %rd404;
	shl.b64 	%rd163, %rd158, 3;
	sub.s64 	%rd164, %rd10, %rd163;
	setp.eq.s32 	%p9, %r237, 1;
	selp.b64 	%rd405, %rd164, %rd405, %p9;
	mov.u64 	%rd396, %rd401;
$L__BB3_14:
	setp.lt.s32 	%p10, %r2, 3;
	@%p10 bra 	$L__BB3_20;
	ld.param.u64 	%rd33, [%rd3+88];
	mov.u64 	%rd406, 0;
	setp.eq.s32 	%p11, %r2, 3;
	@%p11 bra 	$L__BB3_19;
	or.b64  	%rd166, %rd396, %rd33;
	and.b64  	%rd167, %rd166, -4294967296;
	setp.eq.s64 	%p12, %rd167, 0;
	@%p12 bra 	$L__BB3_18;
	ld.param.u64 	%rd377, [%rd3+88];
	div.s64 	%rd406, %rd396, %rd377;
	bra.uni 	$L__BB3_19;
$L__BB3_18:
	ld.param.u64 	%rd379, [%rd3+88];
	cvt.u32.u64 	%r101, %rd379;
	cvt.u32.u64 	%r102, %rd396;
	div.u32 	%r103, %r102, %r101;
	cvt.u64.u32 	%rd406, %r103;
$L__BB3_19:
	ld.param.u64 	%rd378, [%rd3+88];
	ld.param.u32 	%r236, [%rd3+256];
	mul.lo.s64 	%rd168, %rd406, %rd378;
	sub.s64 	%rd169, %rd396, %rd168;
	ld.param.u64 	%rd170, [%rd3+96];
	mul.lo.s64 	%rd171, %rd169, %rd170;
	add.s64 	%rd403, %rd171, %rd403;
	ld.param.u64 	%rd172, [%rd3+104];
	mul.lo.s64 	%rd173, %rd169, %rd172;
	add.s64 	%rd404, %rd173, %rd404;
	shl.b64 	%rd174, %rd169, 3;
	sub.s64 	%rd175, %rd10, %rd174;
	setp.eq.s32 	%p13, %r236, 2;
	selp.b64 	%rd405, %rd175, %rd405, %p13;
	mov.u64 	%rd396, %rd406;
$L__BB3_20:
	setp.lt.s32 	%p14, %r2, 4;
	@%p14 bra 	$L__BB3_26;
	ld.param.u64 	%rd44, [%rd3+112];
	mov.u64 	%rd411, 0;
	setp.eq.s32 	%p15, %r2, 4;
	@%p15 bra 	$L__BB3_25;
	or.b64  	%rd177, %rd396, %rd44;
	and.b64  	%rd178, %rd177, -4294967296;
	setp.eq.s64 	%p16, %rd178, 0;
	@%p16 bra 	$L__BB3_24;
	ld.param.u64 	%rd380, [%rd3+112];
	div.s64 	%rd411, %rd396, %rd380;
	bra.uni 	$L__BB3_25;
$L__BB3_24:
	ld.param.u64 	%rd382, [%rd3+112];
	cvt.u32.u64 	%r104, %rd382;
	cvt.u32.u64 	%r105, %rd396;
	div.u32 	%r106, %r105, %r104;
	cvt.u64.u32 	%rd411, %r106;
$L__BB3_25:
	ld.param.u64 	%rd381, [%rd3+112];
	ld.param.u32 	%r235, [%rd3+256];
	mul.lo.s64 	%rd179, %rd411, %rd381;
	sub.s64 	%rd180, %rd396, %rd179;
	ld.param.u64 	%rd181, [%rd3+120];
	mul.lo.s64 	%rd182, %rd180, %rd181;
	add.s64 	%rd403, %rd182, %rd403;
	ld.param.u64 	%rd183, [%rd3+128];
	mul.lo.s64 	%rd184, %rd180, %rd183;
	add.s64 	%rd404, %rd184, %rd404;
	shl.b64 	%rd185, %rd180, 3;
	sub.s64 	%rd186, %rd10, %rd185;
	setp.eq.s32 	%p17, %r235, 3;
	selp.b64 	%rd405, %rd186, %rd405, %p17;
	mov.u64 	%rd396, %rd411;
$L__BB3_26:
	setp.lt.s32 	%p18, %r2, 5;
	@%p18 bra 	$L__BB3_32;
	ld.param.u64 	%rd55, [%rd3+136];
	mov.u64 	%rd416, 0;
	setp.eq.s32 	%p19, %r2, 5;
	@%p19 bra 	$L__BB3_31;
	or.b64  	%rd188, %rd396, %rd55;
	and.b64  	%rd189, %rd188, -4294967296;
	setp.eq.s64 	%p20, %rd189, 0;
	@%p20 bra 	$L__BB3_30;
	ld.param.u64 	%rd383, [%rd3+136];
	div.s64 	%rd416, %rd396, %rd383;
	bra.uni 	$L__BB3_31;
$L__BB3_30:
	ld.param.u64 	%rd385, [%rd3+136];
	cvt.u32.u64 	%r107, %rd385;
	cvt.u32.u64 	%r108, %rd396;
	div.u32 	%r109, %r108, %r107;
	cvt.u64.u32 	%rd416, %r109;
$L__BB3_31:
	ld.param.u64 	%rd384, [%rd3+136];
	ld.param.u32 	%r234, [%rd3+256];
	mul.lo.s64 	%rd190, %rd416, %rd384;
	sub.s64 	%rd191, %rd396, %rd190;
	ld.param.u64 	%rd192, [%rd3+144];
	mul.lo.s64 	%rd193, %rd191, %rd192;
	add.s64 	%rd403, %rd193, %rd403;
	ld.param.u64 	%rd194, [%rd3+152];
	mul.lo.s64 	%rd195, %rd191, %rd194;
	add.s64 	%rd404, %rd195, %rd404;
	shl.b64 	%rd196, %rd191, 3;
	sub.s64 	%rd197, %rd10, %rd196;
	setp.eq.s32 	%p21, %r234, 4;
	selp.b64 	%rd405, %rd197, %rd405, %p21;
	mov.u64 	%rd396, %rd416;
$L__BB3_32:
	setp.lt.s32 	%p22, %r2, 6;
	@%p22 bra 	$L__BB3_38;
	ld.param.u64 	%rd66, [%rd3+160];
	mov.u64 	%rd421, 0;
	setp.eq.s32 	%p23, %r2, 6;
	@%p23 bra 	$L__BB3_37;
	or.b64  	%rd199, %rd396, %rd66;
	and.b64  	%rd200, %rd199, -4294967296;
	setp.eq.s64 	%p24, %rd200, 0;
	@%p24 bra 	$L__BB3_36;
	ld.param.u64 	%rd386, [%rd3+160];
	div.s64 	%rd421, %rd396, %rd386;
	bra.uni 	$L__BB3_37;
$L__BB3_36:
	ld.param.u64 	%rd388, [%rd3+160];
	cvt.u32.u64 	%r110, %rd388;
	cvt.u32.u64 	%r111, %rd396;
	div.u32 	%r112, %r111, %r110;
	cvt.u64.u32 	%rd421, %r112;
$L__BB3_37:
	ld.param.u64 	%rd387, [%rd3+160];
	ld.param.u32 	%r233, [%rd3+256];
	mul.lo.s64 	%rd201, %rd421, %rd387;
	sub.s64 	%rd202, %rd396, %rd201;
	ld.param.u64 	%rd203, [%rd3+168];
	mul.lo.s64 	%rd204, %rd202, %rd203;
	add.s64 	%rd403, %rd204, %rd403;
	ld.param.u64 	%rd205, [%rd3+176];
	mul.lo.s64 	%rd206, %rd202, %rd205;
	add.s64 	%rd404, %rd206, %rd404;
	shl.b64 	%rd207, %rd202, 3;
	sub.s64 	%rd208, %rd10, %rd207;
	setp.eq.s32 	%p25, %r233, 5;
	selp.b64 	%rd405, %rd208, %rd405, %p25;
	mov.u64 	%rd396, %rd421;
$L__BB3_38:
	setp.lt.s32 	%p26, %r2, 7;
	@%p26 bra 	$L__BB3_44;
	ld.param.u64 	%rd77, [%rd3+184];
	mov.u64 	%rd426, 0;
	setp.eq.s32 	%p27, %r2, 7;
	@%p27 bra 	$L__BB3_43;
	or.b64  	%rd210, %rd396, %rd77;
	and.b64  	%rd211, %rd210, -4294967296;
	setp.eq.s64 	%p28, %rd211, 0;
	@%p28 bra 	$L__BB3_42;
	ld.param.u64 	%rd389, [%rd3+184];
	div.s64 	%rd426, %rd396, %rd389;
	bra.uni 	$L__BB3_43;
$L__BB3_42:
	ld.param.u64 	%rd391, [%rd3+184];
	cvt.u32.u64 	%r113, %rd391;
	cvt.u32.u64 	%r114, %rd396;
	div.u32 	%r115, %r114, %r113;
	cvt.u64.u32 	%rd426, %r115;
$L__BB3_43:
	ld.param.u64 	%rd390, [%rd3+184];
	ld.param.u32 	%r232, [%rd3+256];
	mul.lo.s64 	%rd212, %rd426, %rd390;
	sub.s64 	%rd213, %rd396, %rd212;
	ld.param.u64 	%rd214, [%rd3+192];
	mul.lo.s64 	%rd215, %rd213, %rd214;
	add.s64 	%rd403, %rd215, %rd403;
	ld.param.u64 	%rd216, [%rd3+200];
	mul.lo.s64 	%rd217, %rd213, %rd216;
	add.s64 	%rd404, %rd217, %rd404;
	shl.b64 	%rd218, %rd213, 3;
	sub.s64 	%rd219, %rd10, %rd218;
	setp.eq.s32 	%p29, %r232, 6;
	selp.b64 	%rd405, %rd219, %rd405, %p29;
	mov.u64 	%rd396, %rd426;
$L__BB3_44:
	setp.lt.s32 	%p30, %r2, 8;
	@%p30 bra 	$L__BB3_50;
	ld.param.u64 	%rd88, [%rd3+208];
	mov.u64 	%rd431, 0;
	setp.eq.s32 	%p31, %r2, 8;
	@%p31 bra 	$L__BB3_49;
	or.b64  	%rd221, %rd396, %rd88;
	and.b64  	%rd222, %rd221, -4294967296;
	setp.eq.s64 	%p32, %rd222, 0;
	@%p32 bra 	$L__BB3_48;
	ld.param.u64 	%rd392, [%rd3+208];
	div.s64 	%rd431, %rd396, %rd392;
	bra.uni 	$L__BB3_49;
$L__BB3_48:
	ld.param.u64 	%rd394, [%rd3+208];
	cvt.u32.u64 	%r116, %rd394;
	cvt.u32.u64 	%r117, %rd396;
	div.u32 	%r118, %r117, %r116;
	cvt.u64.u32 	%rd431, %r118;
$L__BB3_49:
	ld.param.u64 	%rd393, [%rd3+208];
	ld.param.u32 	%r231, [%rd3+256];
	mul.lo.s64 	%rd223, %rd431, %rd393;
	sub.s64 	%rd224, %rd396, %rd223;
	ld.param.u64 	%rd225, [%rd3+216];
	mul.lo.s64 	%rd226, %rd224, %rd225;
	add.s64 	%rd403, %rd226, %rd403;
	ld.param.u64 	%rd227, [%rd3+224];
	mul.lo.s64 	%rd228, %rd224, %rd227;
	add.s64 	%rd404, %rd228, %rd404;
	shl.b64 	%rd229, %rd224, 3;
	sub.s64 	%rd230, %rd10, %rd229;
	setp.eq.s32 	%p33, %r231, 7;
	selp.b64 	%rd405, %rd230, %rd405, %p33;
$L__BB3_50:
	min.s64 	%rd98, %rd405, 8;
	ld.param.u32 	%r119, [%rd3+24];
	setp.ne.s32 	%p34, %r119, 0;
	ld.param.v2.u32 	{%r120, %r121}, [%rd3+16];
	setp.ne.s32 	%p35, %r120, %r121;
	or.pred  	%p36, %p34, %p35;
	@%p36 bra 	$L__BB3_152;
	bra.uni 	$L__BB3_51;
$L__BB3_152:
	setp.lt.s64 	%p90, %rd405, 1;
	@%p90 bra 	$L__BB3_251;
	mov.u64 	%rd443, 0;
	bra.uni 	$L__BB3_154;
$L__BB3_249:
	st.u32 	[%rd404], %rd448;
	bra.uni 	$L__BB3_250;
$L__BB3_218:
	setp.gt.u32 	%p141, %r71, 1199566847;
	@%p141 bra 	$L__BB3_222;
	bra.uni 	$L__BB3_219;
$L__BB3_222:
	or.b32  	%r284, %r70, 31744;
	bra.uni 	$L__BB3_225;
$L__BB3_219:
	setp.lt.u32 	%p142, %r71, 947912704;
	@%p142 bra 	$L__BB3_221;
	bra.uni 	$L__BB3_220;
$L__BB3_221:
	mov.b32 	%f16, %r71;
	add.rn.f32 	%f17, %f16, 0f3F000000;
	mov.b32 	%r201, %f17;
	add.s32 	%r202, %r201, -1056964608;
	or.b32  	%r284, %r202, %r70;
	bra.uni 	$L__BB3_225;
$L__BB3_220:
	mov.b32 	%r253, %f23;
	shr.u32 	%r196, %r253, 13;
	and.b32  	%r197, %r196, 1;
	add.s32 	%r198, %r71, %r197;
	add.s32 	%r199, %r198, -939520001;
	shr.u32 	%r200, %r199, 13;
	or.b32  	%r284, %r200, %r70;
$L__BB3_225:
	cvt.u64.u32 	%rd448, %r284;
	bra.uni 	$L__BB3_242;
$L__BB3_154:
	ld.param.u32 	%r36, [%rd3+16];
	setp.eq.s32 	%p91, %r36, 5;
	@%p91 bra 	$L__BB3_156;
	ld.param.u32 	%r243, [%rd3+16];
	setp.ne.s32 	%p92, %r243, 3;
	@%p92 bra 	$L__BB3_157;
$L__BB3_156:
	ld.u64 	%rd120, [%rd403];
	bra.uni 	$L__BB3_163;
$L__BB3_157:
	ld.param.u32 	%r244, [%rd3+16];
	or.b32  	%r141, %r244, 4;
	setp.ne.s32 	%p93, %r141, 4;
	@%p93 bra 	$L__BB3_160;
	ld.param.u32 	%r245, [%rd3+16];
	setp.eq.s32 	%p188, %r245, 5;
	@%p188 bra 	$L__BB3_160;
	ld.param.u32 	%r246, [%rd3+16];
	setp.ne.s32 	%p189, %r246, 3;
	@%p189 bra 	$L__BB3_161;
$L__BB3_160:
	ld.u16 	%r278, [%rd403];
$L__BB3_162:
	cvt.u64.u32 	%rd120, %r278;
$L__BB3_163:
	ld.param.u32 	%r40, [%rd5+4];
	ld.param.u32 	%r142, [%rd3+24];
	setp.eq.s32 	%p96, %r142, 0;
	@%p96 bra 	$L__BB3_194;
	setp.eq.s32 	%p97, %r40, 5;
	@%p97 bra 	$L__BB3_166;
	setp.ne.s32 	%p98, %r40, 3;
	@%p98 bra 	$L__BB3_167;
$L__BB3_166:
	ld.u64 	%rd447, [%rd404];
	bra.uni 	$L__BB3_173;
$L__BB3_194:
	ld.param.v2.u32 	{%r176, %r177}, [%rd3+16];
	setp.lt.s32 	%p117, %r176, 3;
	setp.lt.s32 	%p118, %r177, 3;
	and.pred  	%p119, %p117, %p118;
	@%p119 bra 	$L__BB3_227;
	bra.uni 	$L__BB3_195;
$L__BB3_227:
	cvt.u32.u64 	%r286, %rd120;
	setp.eq.s32 	%p144, %r176, 0;
	@%p144 bra 	$L__BB3_231;
	setp.eq.s32 	%p145, %r176, 2;
	@%p145 bra 	$L__BB3_230;
	bra.uni 	$L__BB3_229;
$L__BB3_230:
	shl.b32 	%r286, %r286, 16;
	bra.uni 	$L__BB3_231;
$L__BB3_167:
	or.b32  	%r143, %r40, 4;
	setp.ne.s32 	%p99, %r143, 4;
	@%p99 bra 	$L__BB3_170;
	setp.eq.s32 	%p190, %r40, 5;
	@%p190 bra 	$L__BB3_170;
	setp.ne.s32 	%p191, %r40, 3;
	@%p191 bra 	$L__BB3_171;
$L__BB3_170:
	ld.u16 	%r279, [%rd404];
$L__BB3_172:
	cvt.u64.u32 	%rd447, %r279;
$L__BB3_173:
	setp.eq.s32 	%p102, %r40, 3;
	@%p102 bra 	$L__BB3_193;
	bra.uni 	$L__BB3_174;
$L__BB3_193:
	mov.b64 	%fd7, %rd120;
	mov.b64 	%fd8, %rd447;
	add.rn.f64 	%fd9, %fd7, %fd8;
	mov.b64 	%rd448, %fd9;
	bra.uni 	$L__BB3_242;
$L__BB3_174:
	cvt.u32.u64 	%r280, %rd120;
	setp.eq.s32 	%p103, %r40, 0;
	@%p103 bra 	$L__BB3_178;
	setp.eq.s32 	%p104, %r40, 2;
	@%p104 bra 	$L__BB3_177;
	bra.uni 	$L__BB3_176;
$L__BB3_177:
	shl.b32 	%r280, %r280, 16;
	bra.uni 	$L__BB3_178;
$L__BB3_195:
	setp.eq.s32 	%p120, %r176, 4;
	@%p120 bra 	$L__BB3_205;
	bra.uni 	$L__BB3_196;
$L__BB3_205:
	cvt.u32.u64 	%r188, %rd120;
	cvt.rn.f64.s32 	%fd12, %r188;
	bra.uni 	$L__BB3_206;
$L__BB3_176:
	and.b32  	%r144, %r280, 32767;
	shl.b32 	%r145, %r280, 13;
	and.b32  	%r146, %r145, 268427264;
	add.s32 	%r147, %r146, 939524096;
	setp.gt.u32 	%p105, %r144, 31743;
	or.b32  	%r148, %r146, 2139095040;
	selp.b32 	%r149, %r148, %r147, %p105;
	setp.lt.u32 	%p106, %r144, 1024;
	cvt.rn.f32.u32 	%f4, %r144;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r150, %f5;
	selp.b32 	%r151, %r150, %r149, %p106;
	shl.b32 	%r152, %r280, 16;
	and.b32  	%r153, %r152, -2147483648;
	or.b32  	%r280, %r151, %r153;
$L__BB3_178:
	setp.eq.s32 	%p192, %r40, 0;
	cvt.u32.u64 	%r281, %rd447;
	@%p192 bra 	$L__BB3_182;
	setp.eq.s32 	%p108, %r40, 2;
	@%p108 bra 	$L__BB3_181;
	bra.uni 	$L__BB3_180;
$L__BB3_181:
	shl.b32 	%r281, %r281, 16;
	bra.uni 	$L__BB3_182;
$L__BB3_180:
	and.b32  	%r154, %r281, 32767;
	shl.b32 	%r155, %r281, 13;
	and.b32  	%r156, %r155, 268427264;
	add.s32 	%r157, %r156, 939524096;
	setp.gt.u32 	%p109, %r154, 31743;
	or.b32  	%r158, %r156, 2139095040;
	selp.b32 	%r159, %r158, %r157, %p109;
	setp.lt.u32 	%p110, %r154, 1024;
	cvt.rn.f32.u32 	%f6, %r154;
	mul.rn.f32 	%f7, %f6, 0f33800000;
	mov.b32 	%r160, %f7;
	selp.b32 	%r161, %r160, %r159, %p110;
	shl.b32 	%r162, %r281, 16;
	and.b32  	%r163, %r162, -2147483648;
	or.b32  	%r281, %r161, %r163;
$L__BB3_182:
	setp.eq.s32 	%p193, %r40, 0;
	mov.b32 	%f8, %r281;
	mov.b32 	%f9, %r280;
	add.rn.f32 	%f10, %f9, %f8;
	mov.b32 	%r282, %f10;
	@%p193 bra 	$L__BB3_192;
	shr.u32 	%r53, %r282, 16;
	and.b32  	%r54, %r53, 32768;
	and.b32  	%r55, %r282, 2147483647;
	setp.gt.u32 	%p112, %r55, 2139095040;
	@%p112 bra 	$L__BB3_191;
	bra.uni 	$L__BB3_184;
$L__BB3_191:
	setp.eq.s32 	%p116, %r40, 1;
	selp.b32 	%r175, 32256, 32704, %p116;
	or.b32  	%r282, %r54, %r175;
	bra.uni 	$L__BB3_192;
$L__BB3_184:
	setp.eq.s32 	%p113, %r40, 2;
	@%p113 bra 	$L__BB3_190;
	bra.uni 	$L__BB3_185;
$L__BB3_190:
	shr.u32 	%r252, %r282, 16;
	and.b32  	%r251, %r282, 2147483647;
	and.b32  	%r171, %r252, 1;
	add.s32 	%r172, %r251, %r171;
	add.s32 	%r173, %r172, 32767;
	shr.u32 	%r174, %r173, 16;
	or.b32  	%r282, %r174, %r54;
	bra.uni 	$L__BB3_192;
$L__BB3_196:
	setp.eq.s32 	%p121, %r176, 5;
	@%p121 bra 	$L__BB3_204;
	bra.uni 	$L__BB3_197;
$L__BB3_204:
	cvt.rn.f64.s64 	%fd12, %rd120;
	bra.uni 	$L__BB3_206;
$L__BB3_229:
	and.b32  	%r208, %r286, 32767;
	shl.b32 	%r209, %r286, 13;
	and.b32  	%r210, %r209, 268427264;
	add.s32 	%r211, %r210, 939524096;
	setp.gt.u32 	%p146, %r208, 31743;
	or.b32  	%r212, %r210, 2139095040;
	selp.b32 	%r213, %r212, %r211, %p146;
	setp.lt.u32 	%p147, %r208, 1024;
	cvt.rn.f32.u32 	%f18, %r208;
	mul.rn.f32 	%f19, %f18, 0f33800000;
	mov.b32 	%r214, %f19;
	selp.b32 	%r215, %r214, %r213, %p147;
	shl.b32 	%r216, %r286, 16;
	and.b32  	%r217, %r216, -2147483648;
	or.b32  	%r286, %r215, %r217;
$L__BB3_231:
	setp.eq.s32 	%p148, %r177, 0;
	@%p148 bra 	$L__BB3_241;
	shr.u32 	%r82, %r286, 16;
	and.b32  	%r83, %r82, 32768;
	and.b32  	%r84, %r286, 2147483647;
	setp.gt.u32 	%p149, %r84, 2139095040;
	@%p149 bra 	$L__BB3_240;
	bra.uni 	$L__BB3_233;
$L__BB3_240:
	setp.eq.s32 	%p153, %r177, 1;
	selp.b32 	%r229, 32256, 32704, %p153;
	or.b32  	%r286, %r83, %r229;
	bra.uni 	$L__BB3_241;
$L__BB3_233:
	setp.eq.s32 	%p150, %r177, 2;
	@%p150 bra 	$L__BB3_239;
	bra.uni 	$L__BB3_234;
$L__BB3_239:
	shr.u32 	%r261, %r286, 16;
	and.b32  	%r260, %r286, 2147483647;
	and.b32  	%r225, %r261, 1;
	add.s32 	%r226, %r260, %r225;
	add.s32 	%r227, %r226, 32767;
	shr.u32 	%r228, %r227, 16;
	or.b32  	%r286, %r228, %r83;
	bra.uni 	$L__BB3_241;
$L__BB3_161:
	ld.u32 	%r278, [%rd403];
	bra.uni 	$L__BB3_162;
$L__BB3_185:
	and.b32  	%r247, %r282, 2147483647;
	setp.gt.u32 	%p114, %r247, 1199566847;
	@%p114 bra 	$L__BB3_189;
	bra.uni 	$L__BB3_186;
$L__BB3_189:
	or.b32  	%r282, %r54, 31744;
	bra.uni 	$L__BB3_192;
$L__BB3_197:
	setp.eq.s32 	%p122, %r176, 3;
	@%p122 bra 	$L__BB3_203;
	bra.uni 	$L__BB3_198;
$L__BB3_203:
	mov.b64 	%fd12, %rd120;
	bra.uni 	$L__BB3_206;
$L__BB3_171:
	ld.u32 	%r279, [%rd404];
	bra.uni 	$L__BB3_172;
$L__BB3_234:
	and.b32  	%r256, %r286, 2147483647;
	setp.gt.u32 	%p151, %r256, 1199566847;
	@%p151 bra 	$L__BB3_238;
	bra.uni 	$L__BB3_235;
$L__BB3_238:
	or.b32  	%r286, %r83, 31744;
	bra.uni 	$L__BB3_241;
$L__BB3_186:
	and.b32  	%r248, %r282, 2147483647;
	setp.lt.u32 	%p115, %r248, 947912704;
	@%p115 bra 	$L__BB3_188;
	bra.uni 	$L__BB3_187;
$L__BB3_188:
	and.b32  	%r250, %r282, 2147483647;
	mov.b32 	%f11, %r250;
	add.rn.f32 	%f12, %f11, 0f3F000000;
	mov.b32 	%r169, %f12;
	add.s32 	%r170, %r169, -1056964608;
	or.b32  	%r282, %r170, %r54;
	bra.uni 	$L__BB3_192;
$L__BB3_198:
	cvt.u32.u64 	%r283, %rd120;
	setp.eq.s32 	%p123, %r176, 0;
	@%p123 bra 	$L__BB3_202;
	setp.eq.s32 	%p124, %r176, 2;
	@%p124 bra 	$L__BB3_201;
	bra.uni 	$L__BB3_200;
$L__BB3_201:
	shl.b32 	%r283, %r283, 16;
	bra.uni 	$L__BB3_202;
$L__BB3_235:
	and.b32  	%r257, %r286, 2147483647;
	setp.lt.u32 	%p152, %r257, 947912704;
	@%p152 bra 	$L__BB3_237;
	bra.uni 	$L__BB3_236;
$L__BB3_237:
	and.b32  	%r259, %r286, 2147483647;
	mov.b32 	%f20, %r259;
	add.rn.f32 	%f21, %f20, 0f3F000000;
	mov.b32 	%r223, %f21;
	add.s32 	%r224, %r223, -1056964608;
	or.b32  	%r286, %r224, %r83;
	bra.uni 	$L__BB3_241;
$L__BB3_187:
	and.b32  	%r249, %r282, 2147483647;
	shr.u32 	%r164, %r282, 13;
	and.b32  	%r165, %r164, 1;
	add.s32 	%r166, %r249, %r165;
	add.s32 	%r167, %r166, -939520001;
	shr.u32 	%r168, %r167, 13;
	or.b32  	%r282, %r168, %r54;
$L__BB3_192:
	cvt.u64.u32 	%rd448, %r282;
	bra.uni 	$L__BB3_242;
$L__BB3_200:
	and.b32  	%r178, %r283, 32767;
	shl.b32 	%r179, %r283, 13;
	and.b32  	%r180, %r179, 268427264;
	add.s32 	%r181, %r180, 939524096;
	setp.gt.u32 	%p125, %r178, 31743;
	or.b32  	%r182, %r180, 2139095040;
	selp.b32 	%r183, %r182, %r181, %p125;
	setp.lt.u32 	%p126, %r178, 1024;
	cvt.rn.f32.u32 	%f13, %r178;
	mul.rn.f32 	%f14, %f13, 0f33800000;
	mov.b32 	%r184, %f14;
	selp.b32 	%r185, %r184, %r183, %p126;
	shl.b32 	%r186, %r283, 16;
	and.b32  	%r187, %r186, -2147483648;
	or.b32  	%r283, %r185, %r187;
$L__BB3_202:
	mov.b32 	%f15, %r283;
	cvt.f64.f32 	%fd12, %f15;
$L__BB3_206:
	setp.eq.s32 	%p127, %r177, 3;
	@%p127 bra 	$L__BB3_226;
	bra.uni 	$L__BB3_207;
$L__BB3_226:
	mov.b64 	%rd448, %fd12;
	bra.uni 	$L__BB3_242;
$L__BB3_207:
	setp.lt.s32 	%p185, %r177, 3;
	@%p185 bra 	$L__BB3_212;
	bra.uni 	$L__BB3_208;
$L__BB3_212:
	setp.eq.s32 	%p133, %r177, 0;
	cvt.rn.f32.f64 	%f23, %fd12;
	@%p133 bra 	$L__BB3_215;
	cvt.f64.f32 	%fd6, %f23;
	setp.eq.f64 	%p134, %fd12, %fd6;
	@%p134 bra 	$L__BB3_215;
	cvt.rn.f32.f64 	%f22, %fd12;
	setp.gt.f64 	%p135, %fd12, 0d0000000000000000;
	setp.gt.f64 	%p136, %fd12, %fd6;
	setp.lt.f64 	%p137, %fd12, %fd6;
	selp.u32 	%r189, -1, 0, %p136;
	selp.u32 	%r190, -1, 0, %p137;
	selp.b32 	%r191, %r190, %r189, %p135;
	and.b32  	%r192, %r191, 1;
	mov.b32 	%r193, %f22;
	sub.s32 	%r194, %r193, %r192;
	or.b32  	%r195, %r194, 1;
	mov.b32 	%f23, %r195;
$L__BB3_215:
	mov.b32 	%r284, %f23;
	@%p133 bra 	$L__BB3_225;
	shr.u32 	%r69, %r284, 16;
	and.b32  	%r70, %r69, 32768;
	and.b32  	%r71, %r284, 2147483647;
	setp.gt.u32 	%p139, %r71, 2139095040;
	@%p139 bra 	$L__BB3_224;
	bra.uni 	$L__BB3_217;
$L__BB3_224:
	setp.eq.s32 	%p143, %r177, 1;
	selp.b32 	%r207, 32256, 32704, %p143;
	or.b32  	%r284, %r70, %r207;
	bra.uni 	$L__BB3_225;
$L__BB3_208:
	setp.eq.s32 	%p129, %r177, 4;
	selp.b64 	%rd448, 2147483647, 9223372036854775807, %p129;
	cvt.rn.f64.s64 	%fd10, %rd448;
	setp.ge.f64 	%p130, %fd12, %fd10;
	@%p130 bra 	$L__BB3_242;
	not.b64 	%rd448, %rd448;
	cvt.rn.f64.s64 	%fd11, %rd448;
	setp.le.f64 	%p131, %fd12, %fd11;
	@%p131 bra 	$L__BB3_242;
	setp.nan.f64 	%p132, %fd12, %fd12;
	mov.u64 	%rd448, 0;
	@%p132 bra 	$L__BB3_242;
	cvt.rzi.s64.f64 	%rd448, %fd12;
	bra.uni 	$L__BB3_242;
$L__BB3_217:
	setp.eq.s32 	%p140, %r177, 2;
	@%p140 bra 	$L__BB3_223;
	bra.uni 	$L__BB3_218;
$L__BB3_223:
	mov.b32 	%r255, %f23;
	shr.u32 	%r254, %r255, 16;
	and.b32  	%r203, %r254, 1;
	add.s32 	%r204, %r71, %r203;
	add.s32 	%r205, %r204, 32767;
	shr.u32 	%r206, %r205, 16;
	or.b32  	%r284, %r206, %r70;
	bra.uni 	$L__BB3_225;
$L__BB3_236:
	and.b32  	%r258, %r286, 2147483647;
	shr.u32 	%r218, %r286, 13;
	and.b32  	%r219, %r218, 1;
	add.s32 	%r220, %r258, %r219;
	add.s32 	%r221, %r220, -939520001;
	shr.u32 	%r222, %r221, 13;
	or.b32  	%r286, %r222, %r83;
$L__BB3_241:
	cvt.u64.u32 	%rd448, %r286;
$L__BB3_242:
	setp.eq.s32 	%p154, %r40, 5;
	@%p154 bra 	$L__BB3_244;
	setp.ne.s32 	%p155, %r40, 3;
	@%p155 bra 	$L__BB3_245;
$L__BB3_244:
	st.u64 	[%rd404], %rd448;
	bra.uni 	$L__BB3_250;
$L__BB3_245:
	or.b32  	%r230, %r40, 4;
	setp.ne.s32 	%p156, %r230, 4;
	@%p156 bra 	$L__BB3_248;
	setp.eq.s32 	%p194, %r40, 5;
	@%p194 bra 	$L__BB3_248;
	setp.ne.s32 	%p195, %r40, 3;
	@%p195 bra 	$L__BB3_249;
$L__BB3_248:
	st.u16 	[%rd404], %rd448;
$L__BB3_250:
	add.s64 	%rd443, %rd443, 1;
	ld.param.u64 	%rd361, [%rd3+240];
	add.s64 	%rd403, %rd361, %rd403;
	ld.param.u64 	%rd362, [%rd3+248];
	add.s64 	%rd404, %rd362, %rd404;
	setp.lt.s64 	%p159, %rd443, %rd98;
	@%p159 bra 	$L__BB3_154;
	bra.uni 	$L__BB3_251;
$L__BB3_51:
	ld.param.u32 	%r3, [%rd5+4];
	setp.eq.s32 	%p37, %r3, 5;
	@%p37 bra 	$L__BB3_53;
	ld.param.u32 	%r239, [%rd5+4];
	setp.ne.s32 	%p38, %r239, 3;
	@%p38 bra 	$L__BB3_85;
$L__BB3_53:
	setp.lt.s64 	%p39, %rd405, 1;
	mov.u64 	%rd436, 0;
	mov.u64 	%rd435, %rd436;
	@%p39 bra 	$L__BB3_55;
	ld.u64 	%rd435, [%rd403];
$L__BB3_55:
	setp.lt.s64 	%p40, %rd98, 2;
	@%p40 bra 	$L__BB3_57;
	ld.param.u64 	%rd233, [%rd3+240];
	add.s64 	%rd234, %rd233, %rd403;
	ld.u64 	%rd436, [%rd234];
$L__BB3_57:
	setp.lt.s64 	%p41, %rd98, 3;
	mov.u64 	%rd438, 0;
	mov.u64 	%rd437, %rd438;
	@%p41 bra 	$L__BB3_59;
	ld.param.u64 	%rd236, [%rd3+240];
	shl.b64 	%rd237, %rd236, 1;
	add.s64 	%rd238, %rd237, %rd403;
	ld.u64 	%rd437, [%rd238];
$L__BB3_59:
	setp.lt.s64 	%p42, %rd98, 4;
	@%p42 bra 	$L__BB3_61;
	ld.param.u64 	%rd240, [%rd3+240];
	mul.lo.s64 	%rd241, %rd240, 3;
	add.s64 	%rd242, %rd241, %rd403;
	ld.u64 	%rd438, [%rd242];
$L__BB3_61:
	setp.lt.s64 	%p43, %rd98, 5;
	mov.u64 	%rd440, 0;
	mov.u64 	%rd439, %rd440;
	@%p43 bra 	$L__BB3_63;
	ld.param.u64 	%rd244, [%rd3+240];
	shl.b64 	%rd245, %rd244, 2;
	add.s64 	%rd246, %rd245, %rd403;
	ld.u64 	%rd439, [%rd246];
$L__BB3_63:
	setp.lt.s64 	%p44, %rd98, 6;
	@%p44 bra 	$L__BB3_65;
	ld.param.u64 	%rd248, [%rd3+240];
	mul.lo.s64 	%rd249, %rd248, 5;
	add.s64 	%rd250, %rd249, %rd403;
	ld.u64 	%rd440, [%rd250];
$L__BB3_65:
	setp.lt.s64 	%p45, %rd98, 7;
	mov.u64 	%rd442, 0;
	mov.u64 	%rd441, %rd442;
	@%p45 bra 	$L__BB3_67;
	ld.param.u64 	%rd252, [%rd3+240];
	mul.lo.s64 	%rd253, %rd252, 6;
	add.s64 	%rd254, %rd253, %rd403;
	ld.u64 	%rd441, [%rd254];
$L__BB3_67:
	setp.lt.s64 	%p46, %rd98, 8;
	@%p46 bra 	$L__BB3_69;
	ld.param.u64 	%rd256, [%rd3+240];
	mul.lo.s64 	%rd257, %rd256, 7;
	add.s64 	%rd258, %rd257, %rd403;
	ld.u64 	%rd442, [%rd258];
$L__BB3_69:
	setp.lt.s64 	%p161, %rd405, 1;
	@%p161 bra 	$L__BB3_71;
	st.u64 	[%rd404], %rd435;
$L__BB3_71:
	setp.lt.s64 	%p162, %rd98, 2;
	@%p162 bra 	$L__BB3_73;
	ld.param.u64 	%rd259, [%rd3+248];
	add.s64 	%rd260, %rd259, %rd404;
	st.u64 	[%rd260], %rd436;
$L__BB3_73:
	setp.lt.s64 	%p163, %rd98, 3;
	@%p163 bra 	$L__BB3_75;
	ld.param.u64 	%rd261, [%rd3+248];
	shl.b64 	%rd262, %rd261, 1;
	add.s64 	%rd263, %rd262, %rd404;
	st.u64 	[%rd263], %rd437;
$L__BB3_75:
	setp.lt.s64 	%p164, %rd98, 4;
	@%p164 bra 	$L__BB3_77;
	ld.param.u64 	%rd264, [%rd3+248];
	mul.lo.s64 	%rd265, %rd264, 3;
	add.s64 	%rd266, %rd265, %rd404;
	st.u64 	[%rd266], %rd438;
$L__BB3_77:
	setp.lt.s64 	%p165, %rd98, 5;
	@%p165 bra 	$L__BB3_79;
	ld.param.u64 	%rd267, [%rd3+248];
	shl.b64 	%rd268, %rd267, 2;
	add.s64 	%rd269, %rd268, %rd404;
	st.u64 	[%rd269], %rd439;
$L__BB3_79:
	setp.lt.s64 	%p166, %rd98, 6;
	@%p166 bra 	$L__BB3_81;
	ld.param.u64 	%rd270, [%rd3+248];
	mul.lo.s64 	%rd271, %rd270, 5;
	add.s64 	%rd272, %rd271, %rd404;
	st.u64 	[%rd272], %rd440;
$L__BB3_81:
	setp.lt.s64 	%p167, %rd98, 7;
	@%p167 bra 	$L__BB3_83;
	ld.param.u64 	%rd273, [%rd3+248];
	mul.lo.s64 	%rd274, %rd273, 6;
	add.s64 	%rd275, %rd274, %rd404;
	st.u64 	[%rd275], %rd441;
$L__BB3_83:
	min.s64 	%rd365, %rd405, 8;
	setp.lt.s64 	%p168, %rd365, 8;
	@%p168 bra 	$L__BB3_251;
	ld.param.u64 	%rd276, [%rd3+248];
	mul.lo.s64 	%rd277, %rd276, 7;
	add.s64 	%rd278, %rd277, %rd404;
	st.u64 	[%rd278], %rd442;
	bra.uni 	$L__BB3_251;
$L__BB3_85:
	ld.param.u32 	%r240, [%rd5+4];
	or.b32  	%r124, %r240, 4;
	setp.ne.s32 	%p55, %r124, 4;
	@%p55 bra 	$L__BB3_88;
	ld.param.u32 	%r241, [%rd5+4];
	setp.eq.s32 	%p186, %r241, 5;
	@%p186 bra 	$L__BB3_88;
	ld.param.u32 	%r242, [%rd5+4];
	setp.ne.s32 	%p187, %r242, 3;
	@%p187 bra 	$L__BB3_120;
$L__BB3_88:
	setp.lt.s64 	%p58, %rd405, 1;
	mov.u32 	%r263, 0;
	mov.u32 	%r262, %r263;
	@%p58 bra 	$L__BB3_90;
	ld.u16 	%r262, [%rd403];
$L__BB3_90:
	setp.lt.s64 	%p59, %rd98, 2;
	@%p59 bra 	$L__BB3_92;
	ld.param.u64 	%rd279, [%rd3+240];
	add.s64 	%rd280, %rd279, %rd403;
	ld.u16 	%r263, [%rd280];
$L__BB3_92:
	setp.lt.s64 	%p60, %rd98, 3;
	mov.u32 	%r265, 0;
	mov.u32 	%r264, %r265;
	@%p60 bra 	$L__BB3_94;
	ld.param.u64 	%rd281, [%rd3+240];
	shl.b64 	%rd282, %rd281, 1;
	add.s64 	%rd283, %rd282, %rd403;
	ld.u16 	%r264, [%rd283];
$L__BB3_94:
	setp.lt.s64 	%p61, %rd98, 4;
	@%p61 bra 	$L__BB3_96;
	ld.param.u64 	%rd284, [%rd3+240];
	mul.lo.s64 	%rd285, %rd284, 3;
	add.s64 	%rd286, %rd285, %rd403;
	ld.u16 	%r265, [%rd286];
$L__BB3_96:
	setp.lt.s64 	%p62, %rd98, 5;
	mov.u32 	%r267, 0;
	mov.u32 	%r266, %r267;
	@%p62 bra 	$L__BB3_98;
	ld.param.u64 	%rd287, [%rd3+240];
	shl.b64 	%rd288, %rd287, 2;
	add.s64 	%rd289, %rd288, %rd403;
	ld.u16 	%r266, [%rd289];
$L__BB3_98:
	setp.lt.s64 	%p63, %rd98, 6;
	@%p63 bra 	$L__BB3_100;
	ld.param.u64 	%rd290, [%rd3+240];
	mul.lo.s64 	%rd291, %rd290, 5;
	add.s64 	%rd292, %rd291, %rd403;
	ld.u16 	%r267, [%rd292];
$L__BB3_100:
	setp.lt.s64 	%p64, %rd98, 7;
	mov.u32 	%r269, 0;
	mov.u32 	%r268, %r269;
	@%p64 bra 	$L__BB3_102;
	ld.param.u64 	%rd293, [%rd3+240];
	mul.lo.s64 	%rd294, %rd293, 6;
	add.s64 	%rd295, %rd294, %rd403;
	ld.u16 	%r268, [%rd295];
$L__BB3_102:
	setp.lt.s64 	%p65, %rd98, 8;
	@%p65 bra 	$L__BB3_104;
	ld.param.u64 	%rd296, [%rd3+240];
	mul.lo.s64 	%rd297, %rd296, 7;
	add.s64 	%rd298, %rd297, %rd403;
	ld.u16 	%r269, [%rd298];
$L__BB3_104:
	setp.lt.s64 	%p169, %rd405, 1;
	@%p169 bra 	$L__BB3_106;
	st.u16 	[%rd404], %r262;
$L__BB3_106:
	setp.lt.s64 	%p170, %rd98, 2;
	@%p170 bra 	$L__BB3_108;
	ld.param.u64 	%rd299, [%rd3+248];
	add.s64 	%rd300, %rd299, %rd404;
	st.u16 	[%rd300], %r263;
$L__BB3_108:
	setp.lt.s64 	%p171, %rd98, 3;
	@%p171 bra 	$L__BB3_110;
	ld.param.u64 	%rd301, [%rd3+248];
	shl.b64 	%rd302, %rd301, 1;
	add.s64 	%rd303, %rd302, %rd404;
	st.u16 	[%rd303], %r264;
$L__BB3_110:
	setp.lt.s64 	%p172, %rd98, 4;
	@%p172 bra 	$L__BB3_112;
	ld.param.u64 	%rd304, [%rd3+248];
	mul.lo.s64 	%rd305, %rd304, 3;
	add.s64 	%rd306, %rd305, %rd404;
	st.u16 	[%rd306], %r265;
$L__BB3_112:
	setp.lt.s64 	%p173, %rd98, 5;
	@%p173 bra 	$L__BB3_114;
	ld.param.u64 	%rd307, [%rd3+248];
	shl.b64 	%rd308, %rd307, 2;
	add.s64 	%rd309, %rd308, %rd404;
	st.u16 	[%rd309], %r266;
$L__BB3_114:
	setp.lt.s64 	%p174, %rd98, 6;
	@%p174 bra 	$L__BB3_116;
	ld.param.u64 	%rd310, [%rd3+248];
	mul.lo.s64 	%rd311, %rd310, 5;
	add.s64 	%rd312, %rd311, %rd404;
	st.u16 	[%rd312], %r267;
$L__BB3_116:
	setp.lt.s64 	%p175, %rd98, 7;
	@%p175 bra 	$L__BB3_118;
	ld.param.u64 	%rd313, [%rd3+248];
	mul.lo.s64 	%rd314, %rd313, 6;
	add.s64 	%rd315, %rd314, %rd404;
	st.u16 	[%rd315], %r268;
$L__BB3_118:
	min.s64 	%rd366, %rd405, 8;
	setp.lt.s64 	%p176, %rd366, 8;
	@%p176 bra 	$L__BB3_251;
	ld.param.u64 	%rd316, [%rd3+248];
	mul.lo.s64 	%rd317, %rd316, 7;
	add.s64 	%rd318, %rd317, %rd404;
	st.u16 	[%rd318], %r269;
$L__BB3_251:
	add.s64 	%rd395, %rd395, %rd4;
	ld.param.u64 	%rd363, [%rd3+32];
	setp.lt.s64 	%p160, %rd395, %rd363;
	@%p160 bra 	$L__BB3_2;
$L__BB3_252:
	ret;
}
.visible .entry kp_fill(
	.param .align 8 .b8 kp_fill_param_0[32]
)
{
	.reg .pred 	%p<62>;
	.reg .b16 	%rs<23>;
	.reg .f32 	%f<23>;
	.reg .b32 	%r<97>;
	.reg .f64 	%fd<11>;
	.reg .b64 	%rd<295>;
	ld.param.u32 	%r38, [kp_fill_param_0+24];
	ld.param.u64 	%rd84, [kp_fill_param_0+16];
	ld.param.u64 	%rd83, [kp_fill_param_0+8];
	ld.param.u64 	%rd82, [kp_fill_param_0];
	mov.u32 	%r39, %ctaid.x;
	mov.u32 	%r40, %ntid.x;
	cvt.u64.u32 	%rd2, %r40;
	mul.wide.u32 	%rd3, %r39, %r40;
	mov.u32 	%r41, %tid.x;
	cvt.u64.u32 	%rd4, %r41;
	add.s64 	%rd283, %rd3, %rd4;
	setp.ge.s64 	%p1, %rd283, %rd83;
	@%p1 bra 	$L__BB4_121;
	setp.eq.s32 	%p2, %r38, 3;
	setp.eq.s32 	%p3, %r38, 5;
	or.pred  	%p4, %p2, %p3;
	or.b32  	%r42, %r38, 4;
	setp.eq.s32 	%p5, %r42, 4;
	selp.b64 	%rd85, 4, 2, %p5;
	selp.b64 	%rd8, 8, %rd85, %p4;
	cvt.u16.u64 	%rs1, %rd8;
	mov.u32 	%r43, %nctaid.x;
	cvt.u64.u32 	%rd9, %r43;
	mul.lo.s64 	%rd10, %rd9, %rd2;
	setp.eq.s32 	%p6, %r38, 1;
	selp.b32 	%r2, 32256, 32704, %p6;
	@%p2 bra 	$L__BB4_37;
	setp.ne.s32 	%p7, %r38, 0;
	@%p7 bra 	$L__BB4_71;
	not.b64 	%rd86, %rd283;
	add.s64 	%rd11, %rd83, %rd86;
	or.b64  	%rd87, %rd11, %rd10;
	and.b64  	%rd88, %rd87, -4294967296;
	setp.eq.s64 	%p8, %rd88, 0;
	@%p8 bra 	$L__BB4_5;
	div.u64 	%rd278, %rd11, %rd10;
	bra.uni 	$L__BB4_6;
$L__BB4_37:
	not.b64 	%rd164, %rd283;
	add.s64 	%rd38, %rd83, %rd164;
	or.b64  	%rd165, %rd38, %rd10;
	and.b64  	%rd166, %rd165, -4294967296;
	setp.eq.s64 	%p23, %rd166, 0;
	@%p23 bra 	$L__BB4_39;
	div.u64 	%rd285, %rd38, %rd10;
	bra.uni 	$L__BB4_40;
$L__BB4_71:
	not.b64 	%rd232, %rd283;
	add.s64 	%rd70, %rd83, %rd232;
	or.b64  	%rd233, %rd70, %rd10;
	and.b64  	%rd234, %rd233, -4294967296;
	setp.eq.s64 	%p38, %rd234, 0;
	@%p38 bra 	$L__BB4_73;
	div.u64 	%rd292, %rd70, %rd10;
	bra.uni 	$L__BB4_74;
$L__BB4_5:
	cvt.u32.u64 	%r44, %rd10;
	cvt.u32.u64 	%r45, %rd11;
	div.u32 	%r46, %r45, %r44;
	cvt.u64.u32 	%rd278, %r46;
$L__BB4_6:
	add.s64 	%rd89, %rd278, 1;
	and.b64  	%rd282, %rd89, 3;
	setp.eq.s64 	%p9, %rd282, 0;
	@%p9 bra 	$L__BB4_14;
	mul.lo.s64 	%rd90, %rd3, 7046029254386353131;
	mov.u64 	%rd91, -7046029254386353131;
	sub.s64 	%rd92, %rd91, %rd90;
	mul.lo.s64 	%rd93, %rd84, 7046029254386353131;
	sub.s64 	%rd94, %rd92, %rd93;
	mul.lo.s64 	%rd95, %rd4, 7046029254386353131;
	sub.s64 	%rd280, %rd94, %rd95;
	mul.lo.s64 	%rd17, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd96, %rd8, %rd283;
	add.s64 	%rd279, %rd82, %rd96;
	mul.lo.s64 	%rd97, %rd8, %rd9;
	mul.lo.s64 	%rd19, %rd97, %rd2;
$L__BB4_8:
	.pragma "nounroll";
	shr.u64 	%rd98, %rd280, 30;
	xor.b64  	%rd99, %rd98, %rd280;
	mul.lo.s64 	%rd100, %rd99, -4658895280553007687;
	shr.u64 	%rd101, %rd100, 27;
	xor.b64  	%rd102, %rd101, %rd100;
	mul.lo.s64 	%rd103, %rd102, -7723592293110705685;
	shr.u64 	%rd104, %rd103, 31;
	xor.b64  	%rd105, %rd104, %rd103;
	shr.u64 	%rd106, %rd105, 32;
	cvt.u32.u64 	%r47, %rd106;
	cvt.rn.f32.s32 	%f6, %r47;
	mul.rn.f32 	%f1, %f6, 0f30000000;
	mov.b32 	%r3, %f1;
	setp.eq.s16 	%p10, %rs1, 8;
	@%p10 bra 	$L__BB4_11;
	setp.ne.s16 	%p11, %rs1, 4;
	@%p11 bra 	$L__BB4_12;
	st.f32 	[%rd279], %f1;
	bra.uni 	$L__BB4_13;
$L__BB4_11:
	cvt.u64.u32 	%rd107, %r3;
	st.u64 	[%rd279], %rd107;
	bra.uni 	$L__BB4_13;
$L__BB4_12:
	st.u16 	[%rd279], %r3;
$L__BB4_13:
	add.s64 	%rd283, %rd283, %rd10;
	sub.s64 	%rd280, %rd280, %rd17;
	add.s64 	%rd279, %rd279, %rd19;
	add.s64 	%rd282, %rd282, -1;
	setp.ne.s64 	%p12, %rd282, 0;
	@%p12 bra 	$L__BB4_8;
$L__BB4_14:
	setp.lt.u64 	%p13, %rd278, 3;
	@%p13 bra 	$L__BB4_121;
$L__BB4_16:
	mul.lo.s64 	%rd108, %rd283, %rd8;
	add.s64 	%rd30, %rd108, %rd82;
	add.s64 	%rd109, %rd283, %rd84;
	mul.lo.s64 	%rd110, %rd109, -7046029254386353131;
	add.s64 	%rd111, %rd110, -7046029254386353131;
	shr.u64 	%rd112, %rd111, 30;
	xor.b64  	%rd113, %rd112, %rd111;
	mul.lo.s64 	%rd114, %rd113, -4658895280553007687;
	shr.u64 	%rd115, %rd114, 27;
	xor.b64  	%rd116, %rd115, %rd114;
	mul.lo.s64 	%rd117, %rd116, -7723592293110705685;
	shr.u64 	%rd118, %rd117, 31;
	xor.b64  	%rd119, %rd118, %rd117;
	shr.u64 	%rd120, %rd119, 32;
	cvt.u32.u64 	%r48, %rd120;
	cvt.rn.f32.s32 	%f7, %r48;
	mul.rn.f32 	%f2, %f7, 0f30000000;
	mov.b32 	%r4, %f2;
	setp.eq.s16 	%p14, %rs1, 8;
	@%p14 bra 	$L__BB4_19;
	setp.ne.s16 	%p15, %rs1, 4;
	@%p15 bra 	$L__BB4_20;
	st.f32 	[%rd30], %f2;
	bra.uni 	$L__BB4_21;
$L__BB4_19:
	cvt.u64.u32 	%rd121, %r4;
	st.u64 	[%rd30], %rd121;
	bra.uni 	$L__BB4_21;
$L__BB4_20:
	st.u16 	[%rd30], %r4;
$L__BB4_21:
	add.s64 	%rd31, %rd283, %rd10;
	mul.lo.s64 	%rd122, %rd31, %rd8;
	add.s64 	%rd32, %rd122, %rd82;
	add.s64 	%rd123, %rd31, %rd84;
	mul.lo.s64 	%rd124, %rd123, -7046029254386353131;
	add.s64 	%rd125, %rd124, -7046029254386353131;
	shr.u64 	%rd126, %rd125, 30;
	xor.b64  	%rd127, %rd126, %rd125;
	mul.lo.s64 	%rd128, %rd127, -4658895280553007687;
	shr.u64 	%rd129, %rd128, 27;
	xor.b64  	%rd130, %rd129, %rd128;
	mul.lo.s64 	%rd131, %rd130, -7723592293110705685;
	shr.u64 	%rd132, %rd131, 31;
	xor.b64  	%rd133, %rd132, %rd131;
	shr.u64 	%rd134, %rd133, 32;
	cvt.u32.u64 	%r49, %rd134;
	cvt.rn.f32.s32 	%f8, %r49;
	mul.rn.f32 	%f3, %f8, 0f30000000;
	mov.b32 	%r5, %f3;
	@%p14 bra 	$L__BB4_24;
	setp.ne.s16 	%p17, %rs1, 4;
	@%p17 bra 	$L__BB4_25;
	st.f32 	[%rd32], %f3;
	bra.uni 	$L__BB4_26;
$L__BB4_24:
	cvt.u64.u32 	%rd135, %r5;
	st.u64 	[%rd32], %rd135;
	bra.uni 	$L__BB4_26;
$L__BB4_25:
	st.u16 	[%rd32], %r5;
$L__BB4_26:
	add.s64 	%rd33, %rd31, %rd10;
	mul.lo.s64 	%rd136, %rd33, %rd8;
	add.s64 	%rd34, %rd136, %rd82;
	add.s64 	%rd137, %rd33, %rd84;
	mul.lo.s64 	%rd138, %rd137, -7046029254386353131;
	add.s64 	%rd139, %rd138, -7046029254386353131;
	shr.u64 	%rd140, %rd139, 30;
	xor.b64  	%rd141, %rd140, %rd139;
	mul.lo.s64 	%rd142, %rd141, -4658895280553007687;
	shr.u64 	%rd143, %rd142, 27;
	xor.b64  	%rd144, %rd143, %rd142;
	mul.lo.s64 	%rd145, %rd144, -7723592293110705685;
	shr.u64 	%rd146, %rd145, 31;
	xor.b64  	%rd147, %rd146, %rd145;
	shr.u64 	%rd148, %rd147, 32;
	cvt.u32.u64 	%r50, %rd148;
	cvt.rn.f32.s32 	%f9, %r50;
	mul.rn.f32 	%f4, %f9, 0f30000000;
	mov.b32 	%r6, %f4;
	@%p14 bra 	$L__BB4_29;
	setp.ne.s16 	%p19, %rs1, 4;
	@%p19 bra 	$L__BB4_30;
	st.f32 	[%rd34], %f4;
	bra.uni 	$L__BB4_31;
$L__BB4_29:
	cvt.u64.u32 	%rd149, %r6;
	st.u64 	[%rd34], %rd149;
	bra.uni 	$L__BB4_31;
$L__BB4_30:
	st.u16 	[%rd34], %r6;
$L__BB4_31:
	add.s64 	%rd35, %rd33, %rd10;
	mul.lo.s64 	%rd150, %rd35, %rd8;
	add.s64 	%rd36, %rd150, %rd82;
	add.s64 	%rd151, %rd35, %rd84;
	mul.lo.s64 	%rd152, %rd151, -7046029254386353131;
	add.s64 	%rd153, %rd152, -7046029254386353131;
	shr.u64 	%rd154, %rd153, 30;
	xor.b64  	%rd155, %rd154, %rd153;
	mul.lo.s64 	%rd156, %rd155, -4658895280553007687;
	shr.u64 	%rd157, %rd156, 27;
	xor.b64  	%rd158, %rd157, %rd156;
	mul.lo.s64 	%rd159, %rd158, -7723592293110705685;
	shr.u64 	%rd160, %rd159, 31;
	xor.b64  	%rd161, %rd160, %rd159;
	shr.u64 	%rd162, %rd161, 32;
	cvt.u32.u64 	%r51, %rd162;
	cvt.rn.f32.s32 	%f10, %r51;
	mul.rn.f32 	%f5, %f10, 0f30000000;
	mov.b32 	%r7, %f5;
	@%p14 bra 	$L__BB4_34;
	setp.ne.s16 	%p21, %rs1, 4;
	@%p21 bra 	$L__BB4_35;
	st.f32 	[%rd36], %f5;
	bra.uni 	$L__BB4_36;
$L__BB4_34:
	cvt.u64.u32 	%rd163, %r7;
	st.u64 	[%rd36], %rd163;
	bra.uni 	$L__BB4_36;
$L__BB4_35:
	st.u16 	[%rd36], %r7;
$L__BB4_36:
	add.s64 	%rd283, %rd35, %rd10;
	setp.lt.s64 	%p22, %rd283, %rd83;
	@%p22 bra 	$L__BB4_16;
	bra.uni 	$L__BB4_121;
$L__BB4_39:
	cvt.u32.u64 	%r52, %rd10;
	cvt.u32.u64 	%r53, %rd38;
	div.u32 	%r54, %r53, %r52;
	cvt.u64.u32 	%rd285, %r54;
$L__BB4_40:
	add.s64 	%rd167, %rd285, 1;
	and.b64  	%rd289, %rd167, 3;
	setp.eq.s64 	%p24, %rd289, 0;
	@%p24 bra 	$L__BB4_48;
	mul.lo.s64 	%rd168, %rd3, 7046029254386353131;
	mov.u64 	%rd169, -7046029254386353131;
	sub.s64 	%rd170, %rd169, %rd168;
	mul.lo.s64 	%rd171, %rd84, 7046029254386353131;
	sub.s64 	%rd172, %rd170, %rd171;
	mul.lo.s64 	%rd173, %rd4, 7046029254386353131;
	sub.s64 	%rd287, %rd172, %rd173;
	mul.lo.s64 	%rd44, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd174, %rd8, %rd283;
	add.s64 	%rd286, %rd82, %rd174;
	mul.lo.s64 	%rd175, %rd8, %rd9;
	mul.lo.s64 	%rd46, %rd175, %rd2;
$L__BB4_42:
	.pragma "nounroll";
	shr.u64 	%rd176, %rd287, 30;
	xor.b64  	%rd177, %rd176, %rd287;
	mul.lo.s64 	%rd178, %rd177, -4658895280553007687;
	shr.u64 	%rd179, %rd178, 27;
	xor.b64  	%rd180, %rd179, %rd178;
	mul.lo.s64 	%rd181, %rd180, -7723592293110705685;
	shr.u64 	%rd182, %rd181, 31;
	xor.b64  	%rd183, %rd182, %rd181;
	cvt.rn.f64.s64 	%fd6, %rd183;
	mul.rn.f64 	%fd1, %fd6, 0d3C00000000000000;
	mov.b64 	%rd51, %fd1;
	setp.eq.s16 	%p25, %rs1, 8;
	@%p25 bra 	$L__BB4_45;
	setp.ne.s16 	%p26, %rs1, 4;
	@%p26 bra 	$L__BB4_46;
	st.u32 	[%rd286], %rd51;
	bra.uni 	$L__BB4_47;
$L__BB4_45:
	st.f64 	[%rd286], %fd1;
	bra.uni 	$L__BB4_47;
$L__BB4_46:
	st.u16 	[%rd286], %rd51;
$L__BB4_47:
	add.s64 	%rd283, %rd283, %rd10;
	sub.s64 	%rd287, %rd287, %rd44;
	add.s64 	%rd286, %rd286, %rd46;
	add.s64 	%rd289, %rd289, -1;
	setp.ne.s64 	%p27, %rd289, 0;
	@%p27 bra 	$L__BB4_42;
$L__BB4_48:
	setp.lt.u64 	%p28, %rd285, 3;
	@%p28 bra 	$L__BB4_121;
$L__BB4_50:
	mul.lo.s64 	%rd184, %rd283, %rd8;
	add.s64 	%rd58, %rd184, %rd82;
	add.s64 	%rd185, %rd283, %rd84;
	mul.lo.s64 	%rd186, %rd185, -7046029254386353131;
	add.s64 	%rd187, %rd186, -7046029254386353131;
	shr.u64 	%rd188, %rd187, 30;
	xor.b64  	%rd189, %rd188, %rd187;
	mul.lo.s64 	%rd190, %rd189, -4658895280553007687;
	shr.u64 	%rd191, %rd190, 27;
	xor.b64  	%rd192, %rd191, %rd190;
	mul.lo.s64 	%rd193, %rd192, -7723592293110705685;
	shr.u64 	%rd194, %rd193, 31;
	xor.b64  	%rd195, %rd194, %rd193;
	cvt.rn.f64.s64 	%fd7, %rd195;
	mul.rn.f64 	%fd2, %fd7, 0d3C00000000000000;
	mov.b64 	%rd59, %fd2;
	setp.eq.s16 	%p29, %rs1, 8;
	@%p29 bra 	$L__BB4_53;
	setp.ne.s16 	%p30, %rs1, 4;
	@%p30 bra 	$L__BB4_54;
	st.u32 	[%rd58], %rd59;
	bra.uni 	$L__BB4_55;
$L__BB4_53:
	st.f64 	[%rd58], %fd2;
	bra.uni 	$L__BB4_55;
$L__BB4_54:
	st.u16 	[%rd58], %rd59;
$L__BB4_55:
	add.s64 	%rd60, %rd283, %rd10;
	mul.lo.s64 	%rd196, %rd60, %rd8;
	add.s64 	%rd61, %rd196, %rd82;
	add.s64 	%rd197, %rd60, %rd84;
	mul.lo.s64 	%rd198, %rd197, -7046029254386353131;
	add.s64 	%rd199, %rd198, -7046029254386353131;
	shr.u64 	%rd200, %rd199, 30;
	xor.b64  	%rd201, %rd200, %rd199;
	mul.lo.s64 	%rd202, %rd201, -4658895280553007687;
	shr.u64 	%rd203, %rd202, 27;
	xor.b64  	%rd204, %rd203, %rd202;
	mul.lo.s64 	%rd205, %rd204, -7723592293110705685;
	shr.u64 	%rd206, %rd205, 31;
	xor.b64  	%rd207, %rd206, %rd205;
	cvt.rn.f64.s64 	%fd8, %rd207;
	mul.rn.f64 	%fd3, %fd8, 0d3C00000000000000;
	mov.b64 	%rd62, %fd3;
	@%p29 bra 	$L__BB4_58;
	setp.ne.s16 	%p32, %rs1, 4;
	@%p32 bra 	$L__BB4_59;
	st.u32 	[%rd61], %rd62;
	bra.uni 	$L__BB4_60;
$L__BB4_58:
	st.f64 	[%rd61], %fd3;
	bra.uni 	$L__BB4_60;
$L__BB4_59:
	st.u16 	[%rd61], %rd62;
$L__BB4_60:
	add.s64 	%rd63, %rd60, %rd10;
	mul.lo.s64 	%rd208, %rd63, %rd8;
	add.s64 	%rd64, %rd208, %rd82;
	add.s64 	%rd209, %rd63, %rd84;
	mul.lo.s64 	%rd210, %rd209, -7046029254386353131;
	add.s64 	%rd211, %rd210, -7046029254386353131;
	shr.u64 	%rd212, %rd211, 30;
	xor.b64  	%rd213, %rd212, %rd211;
	mul.lo.s64 	%rd214, %rd213, -4658895280553007687;
	shr.u64 	%rd215, %rd214, 27;
	xor.b64  	%rd216, %rd215, %rd214;
	mul.lo.s64 	%rd217, %rd216, -7723592293110705685;
	shr.u64 	%rd218, %rd217, 31;
	xor.b64  	%rd219, %rd218, %rd217;
	cvt.rn.f64.s64 	%fd9, %rd219;
	mul.rn.f64 	%fd4, %fd9, 0d3C00000000000000;
	mov.b64 	%rd65, %fd4;
	@%p29 bra 	$L__BB4_63;
	setp.ne.s16 	%p34, %rs1, 4;
	@%p34 bra 	$L__BB4_64;
	st.u32 	[%rd64], %rd65;
	bra.uni 	$L__BB4_65;
$L__BB4_63:
	st.f64 	[%rd64], %fd4;
	bra.uni 	$L__BB4_65;
$L__BB4_64:
	st.u16 	[%rd64], %rd65;
$L__BB4_65:
	add.s64 	%rd66, %rd63, %rd10;
	mul.lo.s64 	%rd220, %rd66, %rd8;
	add.s64 	%rd67, %rd220, %rd82;
	add.s64 	%rd221, %rd66, %rd84;
	mul.lo.s64 	%rd222, %rd221, -7046029254386353131;
	add.s64 	%rd223, %rd222, -7046029254386353131;
	shr.u64 	%rd224, %rd223, 30;
	xor.b64  	%rd225, %rd224, %rd223;
	mul.lo.s64 	%rd226, %rd225, -4658895280553007687;
	shr.u64 	%rd227, %rd226, 27;
	xor.b64  	%rd228, %rd227, %rd226;
	mul.lo.s64 	%rd229, %rd228, -7723592293110705685;
	shr.u64 	%rd230, %rd229, 31;
	xor.b64  	%rd231, %rd230, %rd229;
	cvt.rn.f64.s64 	%fd10, %rd231;
	mul.rn.f64 	%fd5, %fd10, 0d3C00000000000000;
	mov.b64 	%rd68, %fd5;
	@%p29 bra 	$L__BB4_68;
	setp.ne.s16 	%p36, %rs1, 4;
	@%p36 bra 	$L__BB4_69;
	st.u32 	[%rd67], %rd68;
	bra.uni 	$L__BB4_70;
$L__BB4_68:
	st.f64 	[%rd67], %fd5;
	bra.uni 	$L__BB4_70;
$L__BB4_69:
	st.u16 	[%rd67], %rd68;
$L__BB4_70:
	add.s64 	%rd283, %rd66, %rd10;
	setp.lt.s64 	%p37, %rd283, %rd83;
	@%p37 bra 	$L__BB4_50;
	bra.uni 	$L__BB4_121;
$L__BB4_73:
	cvt.u32.u64 	%r55, %rd10;
	cvt.u32.u64 	%r56, %rd70;
	div.u32 	%r57, %r56, %r55;
	cvt.u64.u32 	%rd292, %r57;
$L__BB4_74:
	and.b64  	%rd235, %rd292, 1;
	setp.eq.b64 	%p39, %rd235, 1;
	mov.pred 	%p40, 0;
	xor.pred  	%p41, %p39, %p40;
	@%p41 bra 	$L__BB4_90;
	mul.lo.s64 	%rd236, %rd283, %rd8;
	add.s64 	%rd74, %rd236, %rd82;
	add.s64 	%rd237, %rd283, %rd84;
	mul.lo.s64 	%rd238, %rd237, -7046029254386353131;
	add.s64 	%rd239, %rd238, -7046029254386353131;
	shr.u64 	%rd240, %rd239, 30;
	xor.b64  	%rd241, %rd240, %rd239;
	mul.lo.s64 	%rd242, %rd241, -4658895280553007687;
	shr.u64 	%rd243, %rd242, 27;
	xor.b64  	%rd244, %rd243, %rd242;
	mul.lo.s64 	%rd245, %rd244, -7723592293110705685;
	shr.u64 	%rd246, %rd245, 31;
	xor.b64  	%rd247, %rd246, %rd245;
	shr.u64 	%rd248, %rd247, 32;
	cvt.u32.u64 	%r58, %rd248;
	cvt.rn.f32.s32 	%f11, %r58;
	mul.rn.f32 	%f12, %f11, 0f30000000;
	mov.b32 	%r8, %f12;
	shr.u32 	%r9, %r8, 16;
	and.b32  	%r10, %r9, 32768;
	and.b32  	%r11, %r8, 2147483647;
	setp.gt.u32 	%p42, %r11, 2139095040;
	@%p42 bra 	$L__BB4_83;
	bra.uni 	$L__BB4_76;
$L__BB4_83:
	or.b32  	%r94, %r10, %r2;
	bra.uni 	$L__BB4_84;
$L__BB4_76:
	setp.eq.s32 	%p43, %r38, 2;
	@%p43 bra 	$L__BB4_82;
	bra.uni 	$L__BB4_77;
$L__BB4_82:
	and.b32  	%r66, %r9, 1;
	add.s32 	%r67, %r11, %r66;
	add.s32 	%r68, %r67, 32767;
	shr.u32 	%r69, %r68, 16;
	or.b32  	%r94, %r69, %r10;
	bra.uni 	$L__BB4_84;
$L__BB4_77:
	setp.gt.u32 	%p44, %r11, 1199566847;
	@%p44 bra 	$L__BB4_81;
	bra.uni 	$L__BB4_78;
$L__BB4_81:
	or.b32  	%r94, %r10, 31744;
	bra.uni 	$L__BB4_84;
$L__BB4_78:
	setp.lt.u32 	%p45, %r11, 947912704;
	@%p45 bra 	$L__BB4_80;
	bra.uni 	$L__BB4_79;
$L__BB4_80:
	mov.b32 	%f13, %r11;
	add.rn.f32 	%f14, %f13, 0f3F000000;
	mov.b32 	%r64, %f14;
	add.s32 	%r65, %r64, -1056964608;
	or.b32  	%r94, %r65, %r10;
	bra.uni 	$L__BB4_84;
$L__BB4_79:
	shr.u32 	%r59, %r8, 13;
	and.b32  	%r60, %r59, 1;
	add.s32 	%r61, %r11, %r60;
	add.s32 	%r62, %r61, -939520001;
	shr.u32 	%r63, %r62, 13;
	or.b32  	%r94, %r63, %r10;
$L__BB4_84:
	setp.eq.s16 	%p46, %rs1, 8;
	@%p46 bra 	$L__BB4_87;
	setp.ne.s16 	%p47, %rs1, 4;
	@%p47 bra 	$L__BB4_88;
	st.u32 	[%rd74], %r94;
	bra.uni 	$L__BB4_89;
$L__BB4_87:
	cvt.u64.u32 	%rd249, %r94;
	st.u64 	[%rd74], %rd249;
	bra.uni 	$L__BB4_89;
$L__BB4_88:
	st.u16 	[%rd74], %r94;
$L__BB4_89:
	add.s64 	%rd283, %rd283, %rd10;
$L__BB4_90:
	setp.gt.u64 	%p48, %rd10, %rd70;
	@%p48 bra 	$L__BB4_121;
$L__BB4_92:
	mul.lo.s64 	%rd250, %rd283, %rd8;
	add.s64 	%rd78, %rd250, %rd82;
	add.s64 	%rd251, %rd283, %rd84;
	mul.lo.s64 	%rd252, %rd251, -7046029254386353131;
	add.s64 	%rd253, %rd252, -7046029254386353131;
	shr.u64 	%rd254, %rd253, 30;
	xor.b64  	%rd255, %rd254, %rd253;
	mul.lo.s64 	%rd256, %rd255, -4658895280553007687;
	shr.u64 	%rd257, %rd256, 27;
	xor.b64  	%rd258, %rd257, %rd256;
	mul.lo.s64 	%rd259, %rd258, -7723592293110705685;
	shr.u64 	%rd260, %rd259, 31;
	xor.b64  	%rd261, %rd260, %rd259;
	shr.u64 	%rd262, %rd261, 32;
	cvt.u32.u64 	%r70, %rd262;
	cvt.rn.f32.s32 	%f15, %r70;
	mul.rn.f32 	%f16, %f15, 0f30000000;
	mov.b32 	%r18, %f16;
	shr.u32 	%r19, %r18, 16;
	and.b32  	%r20, %r19, 32768;
	and.b32  	%r21, %r18, 2147483647;
	setp.gt.u32 	%p49, %r21, 2139095040;
	@%p49 bra 	$L__BB4_100;
	bra.uni 	$L__BB4_93;
$L__BB4_100:
	or.b32  	%r95, %r20, %r2;
	bra.uni 	$L__BB4_101;
$L__BB4_93:
	setp.eq.s32 	%p50, %r38, 2;
	@%p50 bra 	$L__BB4_99;
	bra.uni 	$L__BB4_94;
$L__BB4_99:
	and.b32  	%r78, %r19, 1;
	add.s32 	%r79, %r21, %r78;
	add.s32 	%r80, %r79, 32767;
	shr.u32 	%r81, %r80, 16;
	or.b32  	%r95, %r81, %r20;
	bra.uni 	$L__BB4_101;
$L__BB4_94:
	setp.gt.u32 	%p51, %r21, 1199566847;
	@%p51 bra 	$L__BB4_98;
	bra.uni 	$L__BB4_95;
$L__BB4_98:
	or.b32  	%r95, %r20, 31744;
	bra.uni 	$L__BB4_101;
$L__BB4_95:
	setp.lt.u32 	%p52, %r21, 947912704;
	@%p52 bra 	$L__BB4_97;
	bra.uni 	$L__BB4_96;
$L__BB4_97:
	mov.b32 	%f17, %r21;
	add.rn.f32 	%f18, %f17, 0f3F000000;
	mov.b32 	%r76, %f18;
	add.s32 	%r77, %r76, -1056964608;
	or.b32  	%r95, %r77, %r20;
	bra.uni 	$L__BB4_101;
$L__BB4_96:
	shr.u32 	%r71, %r18, 13;
	and.b32  	%r72, %r71, 1;
	add.s32 	%r73, %r21, %r72;
	add.s32 	%r74, %r73, -939520001;
	shr.u32 	%r75, %r74, 13;
	or.b32  	%r95, %r75, %r20;
$L__BB4_101:
	setp.eq.s16 	%p53, %rs1, 8;
	@%p53 bra 	$L__BB4_104;
	setp.ne.s16 	%p54, %rs1, 4;
	@%p54 bra 	$L__BB4_105;
	st.u32 	[%rd78], %r95;
	bra.uni 	$L__BB4_106;
$L__BB4_104:
	cvt.u64.u32 	%rd263, %r95;
	st.u64 	[%rd78], %rd263;
	bra.uni 	$L__BB4_106;
$L__BB4_105:
	st.u16 	[%rd78], %r95;
$L__BB4_106:
	add.s64 	%rd79, %rd283, %rd10;
	mul.lo.s64 	%rd264, %rd79, %rd8;
	add.s64 	%rd80, %rd264, %rd82;
	add.s64 	%rd265, %rd79, %rd84;
	mul.lo.s64 	%rd266, %rd265, -7046029254386353131;
	add.s64 	%rd267, %rd266, -7046029254386353131;
	shr.u64 	%rd268, %rd267, 30;
	xor.b64  	%rd269, %rd268, %rd267;
	mul.lo.s64 	%rd270, %rd269, -4658895280553007687;
	shr.u64 	%rd271, %rd270, 27;
	xor.b64  	%rd272, %rd271, %rd270;
	mul.lo.s64 	%rd273, %rd272, -7723592293110705685;
	shr.u64 	%rd274, %rd273, 31;
	xor.b64  	%rd275, %rd274, %rd273;
	shr.u64 	%rd276, %rd275, 32;
	cvt.u32.u64 	%r82, %rd276;
	cvt.rn.f32.s32 	%f19, %r82;
	mul.rn.f32 	%f20, %f19, 0f30000000;
	mov.b32 	%r28, %f20;
	shr.u32 	%r29, %r28, 16;
	and.b32  	%r30, %r29, 32768;
	and.b32  	%r31, %r28, 2147483647;
	setp.gt.u32 	%p55, %r31, 2139095040;
	@%p55 bra 	$L__BB4_114;
	bra.uni 	$L__BB4_107;
$L__BB4_114:
	or.b32  	%r96, %r30, %r2;
	bra.uni 	$L__BB4_115;
$L__BB4_107:
	setp.eq.s32 	%p56, %r38, 2;
	@%p56 bra 	$L__BB4_113;
	bra.uni 	$L__BB4_108;
$L__BB4_113:
	and.b32  	%r90, %r29, 1;
	add.s32 	%r91, %r31, %r90;
	add.s32 	%r92, %r91, 32767;
	shr.u32 	%r93, %r92, 16;
	or.b32  	%r96, %r93, %r30;
	bra.uni 	$L__BB4_115;
$L__BB4_108:
	setp.gt.u32 	%p57, %r31, 1199566847;
	@%p57 bra 	$L__BB4_112;
	bra.uni 	$L__BB4_109;
$L__BB4_112:
	or.b32  	%r96, %r30, 31744;
	bra.uni 	$L__BB4_115;
$L__BB4_109:
	setp.lt.u32 	%p58, %r31, 947912704;
	@%p58 bra 	$L__BB4_111;
	bra.uni 	$L__BB4_110;
$L__BB4_111:
	mov.b32 	%f21, %r31;
	add.rn.f32 	%f22, %f21, 0f3F000000;
	mov.b32 	%r88, %f22;
	add.s32 	%r89, %r88, -1056964608;
	or.b32  	%r96, %r89, %r30;
	bra.uni 	$L__BB4_115;
$L__BB4_110:
	shr.u32 	%r83, %r28, 13;
	and.b32  	%r84, %r83, 1;
	add.s32 	%r85, %r31, %r84;
	add.s32 	%r86, %r85, -939520001;
	shr.u32 	%r87, %r86, 13;
	or.b32  	%r96, %r87, %r30;
$L__BB4_115:
	@%p53 bra 	$L__BB4_118;
	setp.ne.s16 	%p60, %rs1, 4;
	@%p60 bra 	$L__BB4_119;
	st.u32 	[%rd80], %r96;
	bra.uni 	$L__BB4_120;
$L__BB4_118:
	cvt.u64.u32 	%rd277, %r96;
	st.u64 	[%rd80], %rd277;
	bra.uni 	$L__BB4_120;
$L__BB4_119:
	st.u16 	[%rd80], %r96;
$L__BB4_120:
	add.s64 	%rd283, %rd79, %rd10;
	setp.lt.s64 	%p61, %rd283, %rd83;
	@%p61 bra 	$L__BB4_92;
$L__BB4_121:
	ret;
}
.visible .entry kp_scan(
	.param .align 8 .b8 kp_scan_param_0[32]
)
{
	.reg .pred 	%p<32>;
	.reg .b16 	%rs<2>;
	.reg .b32 	%r<14>;
	.reg .b64 	%rd<411>;
	mov.u64 	%rd410, 0;
	ld.param.v2.u32 	{%r4, %r5}, [kp_scan_param_0+24];
	ld.param.u64 	%rd127, [kp_scan_param_0+16];
	ld.param.u64 	%rd126, [kp_scan_param_0+8];
	ld.param.u64 	%rd125, [kp_scan_param_0];
	mov.u32 	%r6, %ctaid.x;
	cvt.u64.u32 	%rd1, %r6;
	mov.u32 	%r7, %ntid.x;
	cvt.u64.u32 	%rd2, %r7;
	mul.wide.u32 	%rd3, %r6, %r7;
	mov.u32 	%r8, %tid.x;
	cvt.u64.u32 	%rd4, %r8;
	add.s64 	%rd385, %rd3, %rd4;
	setp.ge.s64 	%p1, %rd385, %rd126;
	@%p1 bra 	$L__BB5_29;
	setp.eq.s32 	%p2, %r4, 5;
	setp.eq.s32 	%p3, %r4, 3;
	or.pred  	%p4, %p3, %p2;
	or.b32  	%r9, %r4, 4;
	setp.eq.s32 	%p5, %r9, 4;
	selp.b64 	%rd129, 4, 2, %p5;
	selp.b64 	%rd8, 8, %rd129, %p4;
	cvt.u16.u64 	%rs1, %rd8;
	mov.u32 	%r10, %nctaid.x;
	cvt.u64.u32 	%rd9, %r10;
	mul.lo.s64 	%rd10, %rd9, %rd2;
	setp.eq.s32 	%p6, %r4, 1;
	selp.b64 	%rd130, 31744, 32640, %p6;
	setp.eq.s32 	%p7, %r4, 0;
	selp.b64 	%rd131, 2139095040, %rd130, %p7;
	selp.b64 	%rd11, 9218868437227405312, %rd131, %p3;
	setp.eq.s16 	%p8, %rs1, 8;
	@%p8 bra 	$L__BB5_8;
	setp.ne.s16 	%p9, %rs1, 4;
	@%p9 bra 	$L__BB5_24;
	mul.lo.s64 	%rd133, %rd3, 7046029254386353131;
	mov.u64 	%rd134, -7046029254386353131;
	sub.s64 	%rd135, %rd134, %rd133;
	mul.lo.s64 	%rd136, %rd4, 7046029254386353131;
	sub.s64 	%rd372, %rd135, %rd136;
	mul.lo.s64 	%rd13, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd137, %rd8, %rd385;
	add.s64 	%rd371, %rd125, %rd137;
	mul.lo.s64 	%rd138, %rd8, %rd9;
	mul.lo.s64 	%rd15, %rd138, %rd2;
	mov.u64 	%rd410, 0;
$L__BB5_4:
	ld.u32 	%rd20, [%rd371];
	setp.eq.s32 	%p10, %r5, 0;
	@%p10 bra 	$L__BB5_6;
	and.b64  	%rd139, %rd11, %rd20;
	setp.eq.s64 	%p11, %rd139, %rd11;
	selp.u64 	%rd375, 1, 0, %p11;
	bra.uni 	$L__BB5_7;
$L__BB5_6:
	shr.u64 	%rd140, %rd372, 30;
	xor.b64  	%rd141, %rd140, %rd372;
	mul.lo.s64 	%rd142, %rd141, -4658895280553007687;
	shr.u64 	%rd143, %rd142, 27;
	xor.b64  	%rd144, %rd143, %rd142;
	mul.lo.s64 	%rd145, %rd144, -7723592293110705685;
	shr.u64 	%rd146, %rd145, 31;
	xor.b64  	%rd147, %rd146, %rd145;
	xor.b64  	%rd148, %rd147, %rd20;
	mul.lo.s64 	%rd149, %rd148, -7046029254386353131;
	add.s64 	%rd150, %rd149, -7046029254386353131;
	shr.u64 	%rd151, %rd150, 30;
	xor.b64  	%rd152, %rd151, %rd150;
	mul.lo.s64 	%rd153, %rd152, -4658895280553007687;
	shr.u64 	%rd154, %rd153, 27;
	xor.b64  	%rd155, %rd154, %rd153;
	mul.lo.s64 	%rd156, %rd155, -7723592293110705685;
	shr.u64 	%rd157, %rd156, 31;
	xor.b64  	%rd375, %rd157, %rd156;
$L__BB5_7:
	add.s64 	%rd410, %rd375, %rd410;
	sub.s64 	%rd372, %rd372, %rd13;
	add.s64 	%rd371, %rd371, %rd15;
	add.s64 	%rd385, %rd385, %rd10;
	setp.lt.s64 	%p12, %rd385, %rd126;
	@%p12 bra 	$L__BB5_4;
	bra.uni 	$L__BB5_29;
$L__BB5_8:
	not.b64 	%rd158, %rd385;
	add.s64 	%rd28, %rd126, %rd158;
	or.b64  	%rd159, %rd28, %rd10;
	and.b64  	%rd160, %rd159, -4294967296;
	setp.eq.s64 	%p13, %rd160, 0;
	@%p13 bra 	$L__BB5_10;
	div.u64 	%rd376, %rd28, %rd10;
	bra.uni 	$L__BB5_11;
$L__BB5_24:
	mul.lo.s64 	%rd344, %rd3, 7046029254386353131;
	mov.u64 	%rd345, -7046029254386353131;
	sub.s64 	%rd346, %rd345, %rd344;
	mul.lo.s64 	%rd347, %rd4, 7046029254386353131;
	sub.s64 	%rd406, %rd346, %rd347;
	mul.lo.s64 	%rd109, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd348, %rd8, %rd385;
	add.s64 	%rd405, %rd125, %rd348;
	mul.lo.s64 	%rd349, %rd8, %rd9;
	mul.lo.s64 	%rd111, %rd349, %rd2;
	mov.u64 	%rd410, 0;
$L__BB5_25:
	ld.u16 	%rd116, [%rd405];
	setp.eq.s32 	%p28, %r5, 0;
	@%p28 bra 	$L__BB5_27;
	and.b64  	%rd350, %rd11, %rd116;
	setp.eq.s64 	%p29, %rd350, %rd11;
	selp.u64 	%rd409, 1, 0, %p29;
	bra.uni 	$L__BB5_28;
$L__BB5_27:
	shr.u64 	%rd351, %rd406, 30;
	xor.b64  	%rd352, %rd351, %rd406;
	mul.lo.s64 	%rd353, %rd352, -4658895280553007687;
	shr.u64 	%rd354, %rd353, 27;
	xor.b64  	%rd355, %rd354, %rd353;
	mul.lo.s64 	%rd356, %rd355, -7723592293110705685;
	shr.u64 	%rd357, %rd356, 31;
	xor.b64  	%rd358, %rd357, %rd356;
	xor.b64  	%rd359, %rd358, %rd116;
	mul.lo.s64 	%rd360, %rd359, -7046029254386353131;
	add.s64 	%rd361, %rd360, -7046029254386353131;
	shr.u64 	%rd362, %rd361, 30;
	xor.b64  	%rd363, %rd362, %rd361;
	mul.lo.s64 	%rd364, %rd363, -4658895280553007687;
	shr.u64 	%rd365, %rd364, 27;
	xor.b64  	%rd366, %rd365, %rd364;
	mul.lo.s64 	%rd367, %rd366, -7723592293110705685;
	shr.u64 	%rd368, %rd367, 31;
	xor.b64  	%rd409, %rd368, %rd367;
$L__BB5_28:
	add.s64 	%rd410, %rd409, %rd410;
	sub.s64 	%rd406, %rd406, %rd109;
	add.s64 	%rd405, %rd405, %rd111;
	add.s64 	%rd385, %rd385, %rd10;
	setp.lt.s64 	%p30, %rd385, %rd126;
	@%p30 bra 	$L__BB5_25;
	bra.uni 	$L__BB5_29;
$L__BB5_10:
	cvt.u32.u64 	%r11, %rd10;
	cvt.u32.u64 	%r12, %rd28;
	div.u32 	%r13, %r12, %r11;
	cvt.u64.u32 	%rd376, %r13;
$L__BB5_11:
	add.s64 	%rd32, %rd376, 1;
	and.b64  	%rd389, %rd32, 3;
	setp.eq.s32 	%p14, %r5, 0;
	@%p14 bra 	$L__BB5_18;
	setp.lt.u64 	%p15, %rd376, 3;
	mov.u64 	%rd410, 0;
	@%p15 bra 	$L__BB5_15;
	sub.s64 	%rd383, %rd32, %rd389;
	mul.lo.s64 	%rd164, %rd9, 3;
	add.s64 	%rd165, %rd164, %rd1;
	mul.lo.s64 	%rd166, %rd165, %rd2;
	add.s64 	%rd167, %rd166, %rd4;
	mul.lo.s64 	%rd168, %rd8, %rd167;
	add.s64 	%rd380, %rd125, %rd168;
	mul.lo.s64 	%rd169, %rd8, %rd9;
	mul.lo.s64 	%rd170, %rd169, %rd2;
	shl.b64 	%rd36, %rd170, 2;
	shl.b64 	%rd171, %rd9, 1;
	add.s64 	%rd172, %rd171, %rd1;
	mul.lo.s64 	%rd173, %rd172, %rd2;
	add.s64 	%rd174, %rd173, %rd4;
	mul.lo.s64 	%rd175, %rd8, %rd174;
	add.s64 	%rd379, %rd125, %rd175;
	add.s64 	%rd176, %rd9, %rd1;
	mul.lo.s64 	%rd177, %rd176, %rd2;
	add.s64 	%rd178, %rd177, %rd4;
	mul.lo.s64 	%rd179, %rd8, %rd178;
	add.s64 	%rd378, %rd125, %rd179;
	mul.lo.s64 	%rd180, %rd8, %rd385;
	add.s64 	%rd377, %rd125, %rd180;
$L__BB5_14:
	ld.u64 	%rd181, [%rd377];
	and.b64  	%rd182, %rd181, %rd11;
	setp.eq.s64 	%p16, %rd182, %rd11;
	selp.u64 	%rd183, 1, 0, %p16;
	add.s64 	%rd184, %rd410, %rd183;
	ld.u64 	%rd185, [%rd378];
	and.b64  	%rd186, %rd185, %rd11;
	setp.eq.s64 	%p17, %rd186, %rd11;
	selp.u64 	%rd187, 1, 0, %p17;
	add.s64 	%rd188, %rd184, %rd187;
	add.s64 	%rd189, %rd385, %rd10;
	add.s64 	%rd190, %rd189, %rd10;
	ld.u64 	%rd191, [%rd379];
	and.b64  	%rd192, %rd191, %rd11;
	setp.eq.s64 	%p18, %rd192, %rd11;
	selp.u64 	%rd193, 1, 0, %p18;
	add.s64 	%rd194, %rd188, %rd193;
	add.s64 	%rd195, %rd190, %rd10;
	ld.u64 	%rd196, [%rd380];
	and.b64  	%rd197, %rd196, %rd11;
	setp.eq.s64 	%p19, %rd197, %rd11;
	selp.u64 	%rd198, 1, 0, %p19;
	add.s64 	%rd410, %rd194, %rd198;
	add.s64 	%rd385, %rd195, %rd10;
	add.s64 	%rd380, %rd380, %rd36;
	add.s64 	%rd379, %rd379, %rd36;
	add.s64 	%rd378, %rd378, %rd36;
	add.s64 	%rd377, %rd377, %rd36;
	add.s64 	%rd383, %rd383, -4;
	setp.ne.s64 	%p20, %rd383, 0;
	@%p20 bra 	$L__BB5_14;
$L__BB5_15:
	setp.eq.s64 	%p21, %rd389, 0;
	@%p21 bra 	$L__BB5_29;
	mul.lo.s64 	%rd199, %rd8, %rd385;
	add.s64 	%rd387, %rd125, %rd199;
	mul.lo.s64 	%rd200, %rd8, %rd9;
	mul.lo.s64 	%rd58, %rd200, %rd2;
$L__BB5_17:
	.pragma "nounroll";
	ld.u64 	%rd201, [%rd387];
	and.b64  	%rd202, %rd201, %rd11;
	setp.eq.s64 	%p22, %rd202, %rd11;
	selp.u64 	%rd203, 1, 0, %p22;
	add.s64 	%rd410, %rd410, %rd203;
	add.s64 	%rd387, %rd387, %rd58;
	add.s64 	%rd389, %rd389, -1;
	setp.eq.s64 	%p23, %rd389, 0;
	@%p23 bra 	$L__BB5_29;
	bra.uni 	$L__BB5_17;
$L__BB5_18:
	setp.lt.u64 	%p24, %rd376, 3;
	mov.u64 	%rd410, 0;
	@%p24 bra 	$L__BB5_21;
	sub.s64 	%rd397, %rd32, %rd389;
	mul.lo.s64 	%rd207, %rd9, 3;
	add.s64 	%rd208, %rd207, %rd1;
	mul.lo.s64 	%rd209, %rd208, %rd2;
	mul.lo.s64 	%rd210, %rd209, 7046029254386353131;
	mov.u64 	%rd211, -7046029254386353131;
	sub.s64 	%rd66, %rd211, %rd210;
	mul.lo.s64 	%rd394, %rd4, -7046029254386353131;
	mul.lo.s64 	%rd68, %rd10, 8709371129873690708;
	add.s64 	%rd212, %rd209, %rd4;
	mul.lo.s64 	%rd213, %rd8, %rd212;
	add.s64 	%rd393, %rd125, %rd213;
	mul.lo.s64 	%rd214, %rd8, %rd9;
	mul.lo.s64 	%rd215, %rd214, %rd2;
	shl.b64 	%rd70, %rd215, 2;
	shl.b64 	%rd216, %rd9, 1;
	add.s64 	%rd217, %rd216, %rd1;
	mul.lo.s64 	%rd218, %rd217, %rd2;
	mul.lo.s64 	%rd219, %rd218, 7046029254386353131;
	sub.s64 	%rd71, %rd211, %rd219;
	add.s64 	%rd220, %rd218, %rd4;
	mul.lo.s64 	%rd221, %rd8, %rd220;
	add.s64 	%rd392, %rd125, %rd221;
	add.s64 	%rd222, %rd9, %rd1;
	mul.lo.s64 	%rd223, %rd222, %rd2;
	mul.lo.s64 	%rd224, %rd223, 7046029254386353131;
	sub.s64 	%rd73, %rd211, %rd224;
	add.s64 	%rd225, %rd223, %rd4;
	mul.lo.s64 	%rd226, %rd8, %rd225;
	add.s64 	%rd391, %rd125, %rd226;
	mul.lo.s64 	%rd227, %rd3, 7046029254386353131;
	sub.s64 	%rd75, %rd211, %rd227;
	mul.lo.s64 	%rd228, %rd8, %rd385;
	add.s64 	%rd390, %rd125, %rd228;
$L__BB5_20:
	add.s64 	%rd229, %rd75, %rd394;
	shr.u64 	%rd230, %rd229, 30;
	xor.b64  	%rd231, %rd230, %rd229;
	mul.lo.s64 	%rd232, %rd231, -4658895280553007687;
	shr.u64 	%rd233, %rd232, 27;
	xor.b64  	%rd234, %rd233, %rd232;
	mul.lo.s64 	%rd235, %rd234, -7723592293110705685;
	shr.u64 	%rd236, %rd235, 31;
	xor.b64  	%rd237, %rd236, %rd235;
	ld.u64 	%rd238, [%rd390];
	xor.b64  	%rd239, %rd237, %rd238;
	mul.lo.s64 	%rd240, %rd239, -7046029254386353131;
	add.s64 	%rd241, %rd240, -7046029254386353131;
	shr.u64 	%rd242, %rd241, 30;
	xor.b64  	%rd243, %rd242, %rd241;
	mul.lo.s64 	%rd244, %rd243, -4658895280553007687;
	shr.u64 	%rd245, %rd244, 27;
	xor.b64  	%rd246, %rd245, %rd244;
	mul.lo.s64 	%rd247, %rd246, -7723592293110705685;
	shr.u64 	%rd248, %rd247, 31;
	xor.b64  	%rd249, %rd248, %rd247;
	add.s64 	%rd250, %rd249, %rd410;
	add.s64 	%rd251, %rd73, %rd394;
	shr.u64 	%rd252, %rd251, 30;
	xor.b64  	%rd253, %rd252, %rd251;
	mul.lo.s64 	%rd254, %rd253, -4658895280553007687;
	shr.u64 	%rd255, %rd254, 27;
	xor.b64  	%rd256, %rd255, %rd254;
	mul.lo.s64 	%rd257, %rd256, -7723592293110705685;
	shr.u64 	%rd258, %rd257, 31;
	xor.b64  	%rd259, %rd258, %rd257;
	ld.u64 	%rd260, [%rd391];
	xor.b64  	%rd261, %rd259, %rd260;
	mul.lo.s64 	%rd262, %rd261, -7046029254386353131;
	add.s64 	%rd263, %rd262, -7046029254386353131;
	shr.u64 	%rd264, %rd263, 30;
	xor.b64  	%rd265, %rd264, %rd263;
	mul.lo.s64 	%rd266, %rd265, -4658895280553007687;
	shr.u64 	%rd267, %rd266, 27;
	xor.b64  	%rd268, %rd267, %rd266;
	mul.lo.s64 	%rd269, %rd268, -7723592293110705685;
	shr.u64 	%rd270, %rd269, 31;
	xor.b64  	%rd271, %rd270, %rd269;
	add.s64 	%rd272, %rd271, %rd250;
	add.s64 	%rd273, %rd385, %rd10;
	add.s64 	%rd274, %rd273, %rd10;
	add.s64 	%rd275, %rd71, %rd394;
	shr.u64 	%rd276, %rd275, 30;
	xor.b64  	%rd277, %rd276, %rd275;
	mul.lo.s64 	%rd278, %rd277, -4658895280553007687;
	shr.u64 	%rd279, %rd278, 27;
	xor.b64  	%rd280, %rd279, %rd278;
	mul.lo.s64 	%rd281, %rd280, -7723592293110705685;
	shr.u64 	%rd282, %rd281, 31;
	xor.b64  	%rd283, %rd282, %rd281;
	ld.u64 	%rd284, [%rd392];
	xor.b64  	%rd285, %rd283, %rd284;
	mul.lo.s64 	%rd286, %rd285, -7046029254386353131;
	add.s64 	%rd287, %rd286, -7046029254386353131;
	shr.u64 	%rd288, %rd287, 30;
	xor.b64  	%rd289, %rd288, %rd287;
	mul.lo.s64 	%rd290, %rd289, -4658895280553007687;
	shr.u64 	%rd291, %rd290, 27;
	xor.b64  	%rd292, %rd291, %rd290;
	mul.lo.s64 	%rd293, %rd292, -7723592293110705685;
	shr.u64 	%rd294, %rd293, 31;
	xor.b64  	%rd295, %rd294, %rd293;
	add.s64 	%rd296, %rd295, %rd272;
	add.s64 	%rd297, %rd274, %rd10;
	add.s64 	%rd298, %rd66, %rd394;
	shr.u64 	%rd299, %rd298, 30;
	xor.b64  	%rd300, %rd299, %rd298;
	mul.lo.s64 	%rd301, %rd300, -4658895280553007687;
	shr.u64 	%rd302, %rd301, 27;
	xor.b64  	%rd303, %rd302, %rd301;
	mul.lo.s64 	%rd304, %rd303, -7723592293110705685;
	shr.u64 	%rd305, %rd304, 31;
	xor.b64  	%rd306, %rd305, %rd304;
	ld.u64 	%rd307, [%rd393];
	xor.b64  	%rd308, %rd306, %rd307;
	mul.lo.s64 	%rd309, %rd308, -7046029254386353131;
	add.s64 	%rd310, %rd309, -7046029254386353131;
	shr.u64 	%rd311, %rd310, 30;
	xor.b64  	%rd312, %rd311, %rd310;
	mul.lo.s64 	%rd313, %rd312, -4658895280553007687;
	shr.u64 	%rd314, %rd313, 27;
	xor.b64  	%rd315, %rd314, %rd313;
	mul.lo.s64 	%rd316, %rd315, -7723592293110705685;
	shr.u64 	%rd317, %rd316, 31;
	xor.b64  	%rd318, %rd317, %rd316;
	add.s64 	%rd410, %rd318, %rd296;
	add.s64 	%rd385, %rd297, %rd10;
	add.s64 	%rd394, %rd394, %rd68;
	add.s64 	%rd393, %rd393, %rd70;
	add.s64 	%rd392, %rd392, %rd70;
	add.s64 	%rd391, %rd391, %rd70;
	add.s64 	%rd390, %rd390, %rd70;
	add.s64 	%rd397, %rd397, -4;
	setp.ne.s64 	%p25, %rd397, 0;
	@%p25 bra 	$L__BB5_20;
$L__BB5_21:
	setp.eq.s64 	%p26, %rd389, 0;
	@%p26 bra 	$L__BB5_29;
	mul.lo.s64 	%rd319, %rd385, 7046029254386353131;
	mov.u64 	%rd320, -7046029254386353131;
	sub.s64 	%rd402, %rd320, %rd319;
	mul.lo.s64 	%rd97, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd321, %rd8, %rd385;
	add.s64 	%rd401, %rd125, %rd321;
	mul.lo.s64 	%rd322, %rd8, %rd9;
	mul.lo.s64 	%rd99, %rd322, %rd2;
$L__BB5_23:
	.pragma "nounroll";
	shr.u64 	%rd323, %rd402, 30;
	xor.b64  	%rd324, %rd323, %rd402;
	mul.lo.s64 	%rd325, %rd324, -4658895280553007687;
	shr.u64 	%rd326, %rd325, 27;
	xor.b64  	%rd327, %rd326, %rd325;
	mul.lo.s64 	%rd328, %rd327, -7723592293110705685;
	shr.u64 	%rd329, %rd328, 31;
	xor.b64  	%rd330, %rd329, %rd328;
	ld.u64 	%rd331, [%rd401];
	xor.b64  	%rd332, %rd330, %rd331;
	mul.lo.s64 	%rd333, %rd332, -7046029254386353131;
	add.s64 	%rd334, %rd333, -7046029254386353131;
	shr.u64 	%rd335, %rd334, 30;
	xor.b64  	%rd336, %rd335, %rd334;
	mul.lo.s64 	%rd337, %rd336, -4658895280553007687;
	shr.u64 	%rd338, %rd337, 27;
	xor.b64  	%rd339, %rd338, %rd337;
	mul.lo.s64 	%rd340, %rd339, -7723592293110705685;
	shr.u64 	%rd341, %rd340, 31;
	xor.b64  	%rd342, %rd341, %rd340;
	add.s64 	%rd410, %rd342, %rd410;
	sub.s64 	%rd402, %rd402, %rd97;
	add.s64 	%rd401, %rd401, %rd99;
	add.s64 	%rd389, %rd389, -1;
	setp.eq.s64 	%p27, %rd389, 0;
	@%p27 bra 	$L__BB5_29;
	bra.uni 	$L__BB5_23;
$L__BB5_29:
	setp.eq.s64 	%p31, %rd410, 0;
	@%p31 bra 	$L__BB5_31;
	cvta.to.global.u64 	%rd369, %rd127;
	atom.global.add.u64 	%rd370, [%rd369], %rd410;
$L__BB5_31:
	ret;
}
.visible .entry kp_sum(
	.param .align 8 .b8 kp_sum_param_0[64]
)
{
	.reg .pred 	%p<51>;
	.reg .b16 	%rs<11>;
	.reg .f32 	%f<10>;
	.reg .b32 	%r<110>;
	.reg .f64 	%fd<41>;
	.reg .b64 	%rd<201>;
	ld.param.u32 	%r23, [kp_sum_param_0+56];
	ld.param.u64 	%rd104, [kp_sum_param_0+40];
	ld.param.u64 	%rd103, [kp_sum_param_0+32];
	ld.param.u64 	%rd102, [kp_sum_param_0+24];
	ld.param.u64 	%rd101, [kp_sum_param_0+16];
	ld.param.u64 	%rd100, [kp_sum_param_0+8];
	mov.u32 	%r24, %ctaid.x;
	mov.u32 	%r25, %ntid.x;
	cvt.u64.u32 	%rd1, %r25;
	mul.wide.u32 	%rd106, %r24, %r25;
	mov.u32 	%r26, %tid.x;
	cvt.u64.u32 	%rd107, %r26;
	add.s64 	%rd179, %rd106, %rd107;
	mul.lo.s64 	%rd4, %rd100, %rd101;
	setp.ge.s64 	%p1, %rd179, %rd4;
	@%p1 bra 	$L__BB6_85;
	setp.eq.s32 	%p2, %r23, 3;
	setp.eq.s32 	%p3, %r23, 5;
	or.pred  	%p4, %p2, %p3;
	or.b32  	%r27, %r23, 4;
	setp.eq.s32 	%p5, %r27, 4;
	selp.b64 	%rd108, 4, 2, %p5;
	selp.b64 	%rd8, 8, %rd108, %p4;
	cvt.u16.u64 	%rs1, %rd8;
	mov.u32 	%r28, %nctaid.x;
	cvt.u64.u32 	%rd109, %r28;
	mul.lo.s64 	%rd9, %rd109, %rd1;
$L__BB6_2:
	or.b64  	%rd110, %rd179, %rd101;
	and.b64  	%rd111, %rd110, -4294967296;
	setp.eq.s64 	%p6, %rd111, 0;
	@%p6 bra 	$L__BB6_4;
	div.s64 	%rd180, %rd179, %rd101;
	mul.lo.s64 	%rd112, %rd180, %rd101;
	sub.s64 	%rd193, %rd179, %rd112;
	bra.uni 	$L__BB6_5;
$L__BB6_4:
	cvt.u32.u64 	%r103, %rd101;
	cvt.u32.u64 	%r30, %rd179;
	div.u32 	%r31, %r30, %r103;
	mul.lo.s32 	%r32, %r31, %r103;
	sub.s32 	%r33, %r30, %r32;
	cvt.u64.u32 	%rd180, %r31;
	cvt.u64.u32 	%rd193, %r33;
$L__BB6_5:
	ld.param.u64 	%rd178, [kp_sum_param_0];
	shl.b64 	%rd113, %rd180, 7;
	add.s64 	%rd19, %rd113, %rd178;
	ld.u64 	%rd20, [%rd19+120];
	ld.u64 	%rd21, [%rd19+112];
	ld.u64 	%rd22, [%rd19+96];
	ld.u64 	%rd23, [%rd19+88];
	ld.u64 	%rd24, [%rd19+72];
	ld.u64 	%rd25, [%rd19+64];
	ld.u64 	%rd26, [%rd19+48];
	ld.u64 	%rd27, [%rd19+40];
	ld.u64 	%rd28, [%rd19+16];
	ld.u64 	%rd29, [%rd19+8];
	ld.u64 	%rd30, [%rd19+32];
	ld.u64 	%rd31, [%rd19+56];
	mul.lo.s64 	%rd114, %rd31, %rd30;
	ld.u64 	%rd32, [%rd19+80];
	mul.lo.s64 	%rd115, %rd32, %rd114;
	ld.u64 	%rd33, [%rd19+104];
	mul.lo.s64 	%rd34, %rd33, %rd115;
	setp.ne.s64 	%p7, %rd193, 0;
	setp.eq.s64 	%p8, %rd104, 0;
	mov.f64 	%fd40, 0d0000000000000000;
	or.pred  	%p9, %p8, %p7;
	@%p9 bra 	$L__BB6_23;
	ld.u64 	%rd116, [%rd19+24];
	mul.lo.s64 	%rd117, %rd116, %rd8;
	add.s64 	%rd35, %rd117, %rd104;
	setp.eq.s16 	%p10, %rs1, 8;
	@%p10 bra 	$L__BB6_9;
	setp.ne.s16 	%p11, %rs1, 4;
	@%p11 bra 	$L__BB6_10;
	ld.u32 	%r104, [%rd35];
	bra.uni 	$L__BB6_11;
$L__BB6_9:
	ld.u64 	%rd38, [%rd35];
	bra.uni 	$L__BB6_12;
$L__BB6_10:
	ld.u16 	%r104, [%rd35];
$L__BB6_11:
	cvt.u64.u32 	%rd38, %r104;
$L__BB6_12:
	@%p3 bra 	$L__BB6_16;
	setp.eq.s32 	%p13, %r23, 4;
	@%p13 bra 	$L__BB6_17;
	setp.ne.s32 	%p14, %r23, 3;
	@%p14 bra 	$L__BB6_18;
	mov.b64 	%fd40, %rd38;
	bra.uni 	$L__BB6_23;
$L__BB6_17:
	cvt.u32.u64 	%r34, %rd38;
	cvt.rn.f64.s32 	%fd40, %r34;
	bra.uni 	$L__BB6_23;
$L__BB6_16:
	cvt.rn.f64.s64 	%fd40, %rd38;
	bra.uni 	$L__BB6_23;
$L__BB6_18:
	cvt.u32.u64 	%r105, %rd38;
	setp.eq.s32 	%p15, %r23, 0;
	@%p15 bra 	$L__BB6_22;
	setp.ne.s32 	%p16, %r23, 2;
	@%p16 bra 	$L__BB6_21;
	shl.b32 	%r105, %r105, 16;
	bra.uni 	$L__BB6_22;
$L__BB6_21:
	and.b32  	%r35, %r105, 32767;
	shl.b32 	%r36, %r105, 13;
	and.b32  	%r37, %r36, 268427264;
	add.s32 	%r38, %r37, 939524096;
	setp.gt.u32 	%p17, %r35, 31743;
	or.b32  	%r39, %r37, 2139095040;
	selp.b32 	%r40, %r39, %r38, %p17;
	setp.lt.u32 	%p18, %r35, 1024;
	cvt.rn.f32.u32 	%f1, %r35;
	mul.rn.f32 	%f2, %f1, 0f33800000;
	mov.b32 	%r41, %f2;
	selp.b32 	%r42, %r41, %r40, %p18;
	shl.b32 	%r43, %r105, 16;
	and.b32  	%r44, %r43, -2147483648;
	or.b32  	%r105, %r42, %r44;
$L__BB6_22:
	mov.b32 	%f3, %r105;
	cvt.f64.f32 	%fd40, %f3;
$L__BB6_23:
	mul.rn.f64 	%fd39, %fd40, %fd40;
	setp.ge.s64 	%p19, %rd193, %rd34;
	@%p19 bra 	$L__BB6_84;
	@%p3 bra 	$L__BB6_71;
	bra.uni 	$L__BB6_26;
$L__BB6_71:
	or.b64  	%rd144, %rd193, %rd30;
	and.b64  	%rd145, %rd144, -4294967296;
	setp.eq.s64 	%p44, %rd145, 0;
	@%p44 bra 	$L__BB6_73;
	div.s64 	%rd194, %rd193, %rd30;
	mul.lo.s64 	%rd146, %rd194, %rd30;
	sub.s64 	%rd195, %rd193, %rd146;
	bra.uni 	$L__BB6_74;
$L__BB6_73:
	cvt.u32.u64 	%r85, %rd30;
	cvt.u32.u64 	%r86, %rd193;
	div.u32 	%r87, %r86, %r85;
	mul.lo.s32 	%r88, %r87, %r85;
	sub.s32 	%r89, %r86, %r88;
	cvt.u64.u32 	%rd194, %r87;
	cvt.u64.u32 	%rd195, %r89;
$L__BB6_74:
	or.b64  	%rd147, %rd194, %rd31;
	and.b64  	%rd148, %rd147, -4294967296;
	setp.eq.s64 	%p45, %rd148, 0;
	@%p45 bra 	$L__BB6_76;
	div.s64 	%rd196, %rd194, %rd31;
	mul.lo.s64 	%rd149, %rd196, %rd31;
	sub.s64 	%rd197, %rd194, %rd149;
	bra.uni 	$L__BB6_77;
$L__BB6_76:
	cvt.u32.u64 	%r90, %rd31;
	cvt.u32.u64 	%r91, %rd194;
	div.u32 	%r92, %r91, %r90;
	mul.lo.s32 	%r93, %r92, %r90;
	sub.s32 	%r94, %r91, %r93;
	cvt.u64.u32 	%rd196, %r92;
	cvt.u64.u32 	%rd197, %r94;
$L__BB6_77:
	or.b64  	%rd150, %rd196, %rd32;
	and.b64  	%rd151, %rd150, -4294967296;
	setp.eq.s64 	%p46, %rd151, 0;
	@%p46 bra 	$L__BB6_79;
	div.s64 	%rd198, %rd196, %rd32;
	mul.lo.s64 	%rd152, %rd198, %rd32;
	sub.s64 	%rd199, %rd196, %rd152;
	bra.uni 	$L__BB6_80;
$L__BB6_79:
	cvt.u32.u64 	%r95, %rd32;
	cvt.u32.u64 	%r96, %rd196;
	div.u32 	%r97, %r96, %r95;
	mul.lo.s32 	%r98, %r97, %r95;
	sub.s32 	%r99, %r96, %r98;
	cvt.u64.u32 	%rd198, %r97;
	cvt.u64.u32 	%rd199, %r99;
$L__BB6_80:
	mul.lo.s64 	%rd153, %rd23, %rd199;
	mul.lo.s64 	%rd154, %rd27, %rd195;
	add.s64 	%rd155, %rd154, %rd29;
	mul.lo.s64 	%rd156, %rd25, %rd197;
	add.s64 	%rd157, %rd156, %rd155;
	add.s64 	%rd92, %rd153, %rd157;
	mul.lo.s64 	%rd158, %rd22, %rd199;
	mul.lo.s64 	%rd159, %rd26, %rd195;
	add.s64 	%rd160, %rd159, %rd28;
	mul.lo.s64 	%rd161, %rd24, %rd197;
	add.s64 	%rd162, %rd161, %rd160;
	add.s64 	%rd93, %rd158, %rd162;
	or.b64  	%rd163, %rd198, %rd33;
	and.b64  	%rd164, %rd163, -4294967296;
	setp.eq.s64 	%p47, %rd164, 0;
	@%p47 bra 	$L__BB6_82;
	rem.s64 	%rd200, %rd198, %rd33;
	bra.uni 	$L__BB6_83;
$L__BB6_82:
	cvt.u32.u64 	%r100, %rd33;
	cvt.u32.u64 	%r101, %rd198;
	rem.u32 	%r102, %r101, %r100;
	cvt.u64.u32 	%rd200, %r102;
$L__BB6_83:
	mul.lo.s64 	%rd165, %rd21, %rd200;
	add.s64 	%rd166, %rd165, %rd92;
	mul.lo.s64 	%rd167, %rd20, %rd200;
	add.s64 	%rd168, %rd167, %rd93;
	mul.lo.s64 	%rd169, %rd166, %rd8;
	add.s64 	%rd170, %rd169, %rd102;
	ld.u64 	%rd171, [%rd170];
	cvt.rn.f64.s64 	%fd28, %rd171;
	mul.lo.s64 	%rd172, %rd168, %rd8;
	add.s64 	%rd173, %rd172, %rd103;
	ld.u64 	%rd174, [%rd173];
	cvt.rn.f64.s64 	%fd29, %rd174;
	mul.rn.f64 	%fd30, %fd28, %fd29;
	add.rn.f64 	%fd40, %fd40, %fd30;
	mul.rn.f64 	%fd31, %fd30, %fd30;
	add.rn.f64 	%fd39, %fd39, %fd31;
	add.s64 	%rd193, %rd193, %rd101;
	setp.lt.s64 	%p48, %rd193, %rd34;
	@%p48 bra 	$L__BB6_71;
	bra.uni 	$L__BB6_84;
$L__BB6_26:
	or.b64  	%rd118, %rd193, %rd30;
	and.b64  	%rd119, %rd118, -4294967296;
	setp.eq.s64 	%p21, %rd119, 0;
	@%p21 bra 	$L__BB6_28;
	div.s64 	%rd184, %rd193, %rd30;
	mul.lo.s64 	%rd120, %rd184, %rd30;
	sub.s64 	%rd185, %rd193, %rd120;
	bra.uni 	$L__BB6_29;
$L__BB6_28:
	cvt.u32.u64 	%r45, %rd30;
	cvt.u32.u64 	%r46, %rd193;
	div.u32 	%r47, %r46, %r45;
	mul.lo.s32 	%r48, %r47, %r45;
	sub.s32 	%r49, %r46, %r48;
	cvt.u64.u32 	%rd184, %r47;
	cvt.u64.u32 	%rd185, %r49;
$L__BB6_29:
	or.b64  	%rd121, %rd184, %rd31;
	and.b64  	%rd122, %rd121, -4294967296;
	setp.eq.s64 	%p22, %rd122, 0;
	@%p22 bra 	$L__BB6_31;
	div.s64 	%rd186, %rd184, %rd31;
	mul.lo.s64 	%rd123, %rd186, %rd31;
	sub.s64 	%rd187, %rd184, %rd123;
	bra.uni 	$L__BB6_32;
$L__BB6_31:
	cvt.u32.u64 	%r50, %rd31;
	cvt.u32.u64 	%r51, %rd184;
	div.u32 	%r52, %r51, %r50;
	mul.lo.s32 	%r53, %r52, %r50;
	sub.s32 	%r54, %r51, %r53;
	cvt.u64.u32 	%rd186, %r52;
	cvt.u64.u32 	%rd187, %r54;
$L__BB6_32:
	or.b64  	%rd124, %rd186, %rd32;
	and.b64  	%rd125, %rd124, -4294967296;
	setp.eq.s64 	%p23, %rd125, 0;
	@%p23 bra 	$L__BB6_34;
	div.s64 	%rd188, %rd186, %rd32;
	mul.lo.s64 	%rd126, %rd188, %rd32;
	sub.s64 	%rd189, %rd186, %rd126;
	bra.uni 	$L__BB6_35;
$L__BB6_34:
	cvt.u32.u64 	%r55, %rd32;
	cvt.u32.u64 	%r56, %rd186;
	div.u32 	%r57, %r56, %r55;
	mul.lo.s32 	%r58, %r57, %r55;
	sub.s32 	%r59, %r56, %r58;
	cvt.u64.u32 	%rd188, %r57;
	cvt.u64.u32 	%rd189, %r59;
$L__BB6_35:
	mul.lo.s64 	%rd127, %rd23, %rd189;
	mul.lo.s64 	%rd128, %rd27, %rd185;
	add.s64 	%rd129, %rd128, %rd29;
	mul.lo.s64 	%rd130, %rd25, %rd187;
	add.s64 	%rd131, %rd130, %rd129;
	add.s64 	%rd58, %rd127, %rd131;
	mul.lo.s64 	%rd132, %rd22, %rd189;
	mul.lo.s64 	%rd133, %rd26, %rd185;
	add.s64 	%rd134, %rd133, %rd28;
	mul.lo.s64 	%rd135, %rd24, %rd187;
	add.s64 	%rd136, %rd135, %rd134;
	add.s64 	%rd59, %rd132, %rd136;
	or.b64  	%rd137, %rd188, %rd33;
	and.b64  	%rd138, %rd137, -4294967296;
	setp.eq.s64 	%p24, %rd138, 0;
	@%p24 bra 	$L__BB6_37;
	rem.s64 	%rd190, %rd188, %rd33;
	bra.uni 	$L__BB6_38;
$L__BB6_37:
	cvt.u32.u64 	%r60, %rd33;
	cvt.u32.u64 	%r61, %rd188;
	rem.u32 	%r62, %r61, %r60;
	cvt.u64.u32 	%rd190, %r62;
$L__BB6_38:
	mul.lo.s64 	%rd139, %rd21, %rd190;
	add.s64 	%rd140, %rd139, %rd58;
	mul.lo.s64 	%rd141, %rd20, %rd190;
	add.s64 	%rd63, %rd141, %rd59;
	mul.lo.s64 	%rd142, %rd140, %rd8;
	add.s64 	%rd64, %rd142, %rd102;
	@%p3 bra 	$L__BB6_40;
	setp.ne.s32 	%p26, %r23, 3;
	@%p26 bra 	$L__BB6_41;
$L__BB6_40:
	ld.u64 	%rd67, [%rd64];
	bra.uni 	$L__BB6_45;
$L__BB6_41:
	setp.eq.s64 	%p27, %rd8, 4;
	@%p27 bra 	$L__BB6_43;
	bra.uni 	$L__BB6_42;
$L__BB6_43:
	ld.u32 	%r106, [%rd64];
	bra.uni 	$L__BB6_44;
$L__BB6_42:
	ld.u16 	%r106, [%rd64];
$L__BB6_44:
	cvt.u64.u32 	%rd67, %r106;
$L__BB6_45:
	setp.eq.s32 	%p28, %r23, 4;
	@%p28 bra 	$L__BB6_48;
	setp.ne.s32 	%p29, %r23, 3;
	@%p29 bra 	$L__BB6_49;
	mov.b64 	%fd35, %rd67;
	bra.uni 	$L__BB6_54;
$L__BB6_48:
	cvt.u32.u64 	%r63, %rd67;
	cvt.rn.f64.s32 	%fd35, %r63;
	bra.uni 	$L__BB6_54;
$L__BB6_49:
	cvt.u32.u64 	%r107, %rd67;
	setp.eq.s32 	%p30, %r23, 0;
	@%p30 bra 	$L__BB6_53;
	setp.ne.s32 	%p31, %r23, 2;
	@%p31 bra 	$L__BB6_52;
	shl.b32 	%r107, %r107, 16;
	bra.uni 	$L__BB6_53;
$L__BB6_52:
	and.b32  	%r64, %r107, 32767;
	shl.b32 	%r65, %r107, 13;
	and.b32  	%r66, %r65, 268427264;
	add.s32 	%r67, %r66, 939524096;
	setp.gt.u32 	%p32, %r64, 31743;
	or.b32  	%r68, %r66, 2139095040;
	selp.b32 	%r69, %r68, %r67, %p32;
	setp.lt.u32 	%p33, %r64, 1024;
	cvt.rn.f32.u32 	%f4, %r64;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r70, %f5;
	selp.b32 	%r71, %r70, %r69, %p33;
	shl.b32 	%r72, %r107, 16;
	and.b32  	%r73, %r72, -2147483648;
	or.b32  	%r107, %r71, %r73;
$L__BB6_53:
	mov.b32 	%f6, %r107;
	cvt.f64.f32 	%fd35, %f6;
$L__BB6_54:
	mul.lo.s64 	%rd143, %rd63, %rd8;
	add.s64 	%rd68, %rd143, %rd103;
	@%p3 bra 	$L__BB6_56;
	setp.ne.s32 	%p35, %r23, 3;
	@%p35 bra 	$L__BB6_57;
$L__BB6_56:
	ld.u64 	%rd71, [%rd68];
	bra.uni 	$L__BB6_61;
$L__BB6_57:
	setp.eq.s64 	%p36, %rd8, 4;
	@%p36 bra 	$L__BB6_59;
	bra.uni 	$L__BB6_58;
$L__BB6_59:
	ld.u32 	%r108, [%rd68];
	bra.uni 	$L__BB6_60;
$L__BB6_58:
	ld.u16 	%r108, [%rd68];
$L__BB6_60:
	cvt.u64.u32 	%rd71, %r108;
$L__BB6_61:
	setp.eq.s32 	%p50, %r23, 4;
	@%p50 bra 	$L__BB6_64;
	setp.ne.s32 	%p38, %r23, 3;
	@%p38 bra 	$L__BB6_65;
	mov.b64 	%fd36, %rd71;
	bra.uni 	$L__BB6_70;
$L__BB6_64:
	cvt.u32.u64 	%r74, %rd71;
	cvt.rn.f64.s32 	%fd36, %r74;
	bra.uni 	$L__BB6_70;
$L__BB6_65:
	cvt.u32.u64 	%r109, %rd71;
	setp.eq.s32 	%p39, %r23, 0;
	@%p39 bra 	$L__BB6_69;
	setp.ne.s32 	%p40, %r23, 2;
	@%p40 bra 	$L__BB6_68;
	shl.b32 	%r109, %r109, 16;
	bra.uni 	$L__BB6_69;
$L__BB6_68:
	and.b32  	%r75, %r109, 32767;
	shl.b32 	%r76, %r109, 13;
	and.b32  	%r77, %r76, 268427264;
	add.s32 	%r78, %r77, 939524096;
	setp.gt.u32 	%p41, %r75, 31743;
	or.b32  	%r79, %r77, 2139095040;
	selp.b32 	%r80, %r79, %r78, %p41;
	setp.lt.u32 	%p42, %r75, 1024;
	cvt.rn.f32.u32 	%f7, %r75;
	mul.rn.f32 	%f8, %f7, 0f33800000;
	mov.b32 	%r81, %f8;
	selp.b32 	%r82, %r81, %r80, %p42;
	shl.b32 	%r83, %r109, 16;
	and.b32  	%r84, %r83, -2147483648;
	or.b32  	%r109, %r82, %r84;
$L__BB6_69:
	mov.b32 	%f9, %r109;
	cvt.f64.f32 	%fd36, %f9;
$L__BB6_70:
	mul.rn.f64 	%fd26, %fd35, %fd36;
	add.rn.f64 	%fd40, %fd40, %fd26;
	mul.rn.f64 	%fd27, %fd26, %fd26;
	add.rn.f64 	%fd39, %fd39, %fd27;
	add.s64 	%rd193, %rd193, %rd101;
	setp.lt.s64 	%p43, %rd193, %rd34;
	@%p43 bra 	$L__BB6_26;
$L__BB6_84:
	ld.param.u64 	%rd177, [kp_sum_param_0+48];
	shl.b64 	%rd175, %rd179, 4;
	add.s64 	%rd176, %rd175, %rd177;
	st.f64 	[%rd176], %fd40;
	st.f64 	[%rd176+8], %fd39;
	add.s64 	%rd179, %rd179, %rd9;
	setp.lt.s64 	%p49, %rd179, %rd4;
	@%p49 bra 	$L__BB6_2;
$L__BB6_85:
	ret;
}
)ptx"
